import { delimiter, dirname } from "node:path";
import { messageOf, redactor } from "@mcp-pagination/lib";
import { runProxy, type ProxyOptions } from "@mcp-pagination/proxy";
import { bridged } from "../server/bridge.js";
import { directAddress } from "../server/direct-address.js";
import { loadProfile } from "../tool-options.js";
import { UsageError } from "../usage.js";
import type { ProxyFlags } from "./command.js";

const FLUSH_MS = 2000;

const toolNames = (given: readonly string[] = []): string[] =>
  given.flatMap((list) => list.split(",")).map((name) => name.trim());

async function profilesOf(given: readonly string[] = []): Promise<ProxyOptions["profiles"]> {
  const pairs = given.map(async (pair) => {
    const [, tool, profile] = /^([^={]+)=(.+)$/s.exec(pair) ?? [];
    if (tool && profile) return [tool, await loadProfile(profile)] as const;
    throw new UsageError("Write --profile as TOOL=NAME or TOOL=FILE.");
  });
  return Object.fromEntries(await Promise.all(pairs));
}

/** A desktop app has no shell's PATH, so Node's own folder is added, where `npx` is. */
function environment(own: Readonly<Record<string, string>>): NodeJS.ProcessEnv {
  const env = { ...process.env, ...own };
  const name = Object.keys(env).findLast((each) => each.toUpperCase() === "PATH") ?? "PATH";
  const folders = (env[name] ?? "/usr/bin:/bin").split(delimiter);
  const node = dirname(process.execPath);
  return folders.includes(node) ? env : { ...env, [name]: [...folders, node].join(delimiter) };
}

export async function proxy(command: string[], flags: ProxyFlags): Promise<void> {
  // A proxy lives as long as its host, so it loads the parsers of host files only if it has one.
  const address =
    flags.config === undefined
      ? directAddress(command, flags)
      : (await import("../server/options.js")).addressOf(command, flags);
  const server = await bridged(address, flags);
  const { prefix, resultBytes, walkSeconds, memoryMb } = flags;
  const stop = new AbortController();
  const options: ProxyOptions = {
    server: "url" in server ? server : { ...server, env: environment(server.env) },
    allow: toolNames(flags.allow),
    deny: toolNames(flags.deny),
    profiles: await profilesOf(flags.profile),
    exportDir: flags.exportDir,
    timeoutSeconds: flags.timeout,
    redact: redactor(address),
    signal: stop.signal,
    ...{ prefix, resultBytes, walkSeconds, memoryMb },
  };
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());

  let running: Promise<number>;
  try {
    running = runProxy(options);
  } catch (error) {
    throw new UsageError(options.redact?.(messageOf(error)));
  }
  process.exitCode = await running;
  // The host may keep stdin open, or have stopped reading.
  process.stdout.write("", () => process.exit());
  setTimeout(() => process.exit(), FLUSH_MS);
}
