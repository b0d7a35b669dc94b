import { finished } from "node:stream/promises";
import { inertLines, MAX_STDIO_BYTES, sleep } from "@mcp-pagination/lib";
import { Host } from "./relay/host.js";
import { Relay } from "./relay/relay.js";
import { proxySettingsOf, type ProxyOptions } from "./settings.js";
import { HttpLink } from "./wire/http-link.js";
import { readMessages } from "./wire/lines.js";
import type { Connect } from "./wire/link.js";
import { stdioLink } from "./wire/stdio-link.js";

/** How long answers that are under way may take, once either side has ended. */
const LAST_ANSWERS_MS = 3000;

/**
 * Serves MCP over stdio in front of another server, until either side ends. It resolves once
 * nothing of the server is left: to 1 if the server failed, and otherwise to 0.
 */
export function runProxy(options: ProxyOptions): Promise<number> {
  const { server } = options;
  return serve(options, (events) =>
    "url" in server ? new HttpLink(server, events) : stdioLink(server, events),
  );
}

export function serve(options: ProxyOptions, connect: Connect): Promise<number> {
  const settings = proxySettingsOf(options);
  const { redact } = settings;
  const { input = process.stdin, output = process.stdout, log = process.stderr, signal } = options;
  const ended = new AbortController();
  const hurried = new AbortController();
  const hurry = (): void => [hurried, ended].forEach((each) => each.abort());
  let status = 0;

  const say = (text: string): void =>
    void log.write(`mcp-pagination: ${inertLines(redact(text))}\n`);
  const host = new Host(output);
  const link = connect({
    receive: (message) => relay.fromServer.receive(message),
    ended(why, clean) {
      if (!ended.signal.aborted) say(why);
      if (!ended.signal.aborted && !clean) status = 1;
      relay.fromServer.ended(why);
      ended.abort();
    },
    backlog: () => host.backlog(),
    stderr: (lines) => void log.write(redact(lines)),
    redact,
  });
  const relay = new Relay(host, link, settings, say);

  readMessages(
    input,
    MAX_STDIO_BYTES,
    (message) => void relay.fromHost(message),
    (batch) => void relay.batchFromHost(batch),
  );
  const hostEnded = (): void => ended.abort();
  finished(input, { writable: false }).then(hostEnded, hostEnded);
  output.on("error", hurry);
  // A host that has closed the log still wants its answers.
  log.on("error", () => undefined);
  signal?.addEventListener("abort", hurry);
  if (signal?.aborted) hurry();

  async function run(): Promise<number> {
    while (!ended.signal.aborted) await sleep(Infinity, ended.signal);
    const deadline = performance.now() + LAST_ANSWERS_MS;
    // A server that failed at its start has not been asked yet, and the host should learn why.
    const owed = (): boolean => relay.busy || (status !== 0 && !relay.greeted);
    while (owed() && !hurried.signal.aborted && performance.now() < deadline) await sleep(10);
    await relay.close(hurried.signal.aborted);
    signal?.removeEventListener("abort", hurry);
    input.pause();
    return status;
  }
  return run();
}
