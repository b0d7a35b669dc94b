import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Readable } from "node:stream";
import { MAX_ANSWER_BYTES, sleep } from "@mcp-pagination/lib";
import spawn from "cross-spawn";
import { readMessages } from "./lines.js";
import type { Link, LinkEvents } from "./link.js";
import { guardTree, HAS_GROUPS, signalTree } from "./process-tree.js";

export interface StdioServer {
  readonly command: string;
  readonly args?: readonly string[] | undefined;
  /** The server's whole environment. By default, this process's. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  readonly cwd?: string | undefined;
}

/** Each step of closing. Hosts give the proxy itself about two seconds for a step. */
const GRACE_MS = 800;
const LONGEST_LOG_LINE = 2 ** 20;

/** Whole lines, so that no credential is cut into parts that would not be recognised. */
function passLines(stream: Readable, write: (lines: string) => void): void {
  let held = "";
  let skipping = false;
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) {
      write(held + chunk.slice(skipping ? chunk.indexOf("\n") : 0, end));
      [held, skipping] = ["", false];
    }
    if (!skipping) held += chunk.slice(end);
    if (held.length > LONGEST_LOG_LINE) [held, skipping] = ["[a very long line]", true];
  });
  stream.on("close", () => {
    if (held) write(`${held}\n`);
  });
}

export function stdioLink({ command, args = [], env, cwd }: StdioServer, events: LinkEvents): Link {
  const child = spawn(command, [...args], {
    env,
    cwd,
    detached: HAS_GROUPS,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
  const dismissGuard = guardTree(child);
  const closed = new AbortController();
  const exited = new AbortController();
  let ending: [why: string, clean: boolean] = ["The server closed its output.", false];

  // A helper that outlives the server holds its pipes open, and a server may close them and live.
  const endSoon = (): void =>
    void sleep(GRACE_MS, closed.signal).then(() => events.ended(...ending));

  child.on("error", ({ code }: NodeJS.ErrnoException) => {
    const where = cwd === undefined ? "" : ", or its folder,";
    const why = code === "ENOENT" ? `${where} was not found` : ` could not be started (${code})`;
    ending = [events.redact(`The server's command "${command}"${why}.`), false];
    exited.abort();
    endSoon();
  });
  child.on("exit", (code, signal) => {
    ending = [`The server exited ${signal ? `on ${signal}` : `with code ${code}`}.`, code === 0];
    exited.abort();
    endSoon();
  });
  child.on("close", () => closed.abort());
  // A broken pipe is followed by one of the events above, or by the request's timeout.
  child.stdin.on("error", () => undefined);

  readMessages(child.stdout, MAX_ANSWER_BYTES, (message) => events.receive(message));
  child.stdout.on("end", endSoon).on("data", () => {
    const backlog = events.backlog();
    if (!backlog) return;
    child.stdout.pause();
    void backlog.then(() => child.stdout.resume());
  });
  passLines(child.stderr, (lines) => events.stderr(lines));

  return {
    send: ({ text }) => void child.stdin.write(`${text}\n`),
    async close(hurry) {
      child.stdin.end();
      if (!hurry) await sleep(GRACE_MS, exited.signal);
      // Without groups, the number of a process that has exited may be another's by now.
      for (const signal of ["SIGTERM", "SIGKILL"] as const) {
        if (HAS_GROUPS || !exited.signal.aborted) signalTree(child, signal);
        await sleep(GRACE_MS, closed.signal);
      }
      dismissGuard();
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
}
