import type { Readable, Writable } from "node:stream";
import type { ToolPagesOptions } from "@mcp-pagination/collector";
import { refuseUnknown } from "@mcp-pagination/lib";
import { redactorFor } from "./secrets.js";
import type { HttpServer } from "./wire/http-session.js";
import type { StdioServer } from "./wire/stdio-link.js";

/** What the three tools take, in a proxy or in process. */
export interface ToolOptions {
  /** A result above this size is cut into pieces. The default is 24,000. */
  readonly resultBytes?: number | undefined;
  /** How long one call may read pages. The default is 45. */
  readonly walkSeconds?: number | undefined;
  /** For tables and cut results together. The default is 256. */
  readonly memoryMb?: number | undefined;
  /** Put before the names of the three tools. */
  readonly prefix?: string | undefined;
  /** By tool name. Other tools' paging is detected. */
  readonly profiles?: Readonly<Record<string, ToolPagesOptions["profile"]>> | undefined;
  /** Where `saveAs` may write. Without it, nothing is written to disk. */
  readonly exportDir?: string | undefined;
}

export interface ProxyOptions extends ToolOptions {
  readonly server: StdioServer | HttpServer;
  /** How long the server may be silent on one request. The default is 600. */
  readonly timeoutSeconds?: number | undefined;
  /** Tools that may be repeated whatever they say of themselves, and before the host has called them. */
  readonly allow?: readonly string[] | undefined;
  /** Tools that are never repeated. */
  readonly deny?: readonly string[] | undefined;
  /** Removes more from the log and the proxy's errors than the credentials in `server` and the environment. */
  readonly redact?: ((text: string) => string) | undefined;
  /** Ends the proxy and its server. */
  readonly signal?: AbortSignal | undefined;
  /** The host's side, and the log. By default stdin, stdout and stderr. */
  readonly input?: Readable | undefined;
  readonly output?: Writable | undefined;
  readonly log?: Writable | undefined;
}

const SIZES = { resultBytes: 24_000, walkSeconds: 45, timeoutSeconds: 600, memoryMb: 256 };
export const TOOL_OPTIONS: readonly string[] =
  "allow resultBytes walkSeconds memoryMb prefix profiles exportDir".split(" ");
const PROXY_OPTIONS = "server timeoutSeconds deny redact signal input output log".split(" ");

/** With its escapes, a piece must fit one message. */
const RESULT_BYTES = { least: 16, most: 4_000_000 };

export interface Settings extends Readonly<typeof SIZES> {
  readonly prefix: string;
  readonly allow: readonly string[];
  readonly deny: readonly string[];
  readonly profiles: ReadonlyMap<string, ToolPagesOptions["profile"]>;
  readonly exportDir: string | undefined;
  readonly redact: (text: string) => string;
}

/** Throws a TypeError that says which option is wrong. */
export function proxySettingsOf(options: ProxyOptions): Settings {
  refuseUnknown("runProxy", options, [...TOOL_OPTIONS, ...PROXY_OPTIONS]);
  const { server } = options;
  const address = "url" in server ? ["url", "headers"] : ["command", "args", "env", "cwd"];
  refuseUnknown("server", server, address);
  const [own, { redact = (text: string): string => text }] = [redactorFor(server), options];
  return settingsOf({ ...options, redact: (text) => own(redact(text)) });
}

export function settingsOf(options: Omit<ProxyOptions, "server">): Settings {
  const { prefix = "", allow = [], deny = [], profiles = {}, exportDir } = options;
  const sizes = { ...SIZES };
  for (const name of Object.keys(SIZES) as (keyof typeof SIZES)[]) {
    sizes[name] = options[name] ?? SIZES[name];
    if (!(sizes[name] > 0)) throw new TypeError(`${name} must be a number above 0.`);
  }
  const { least, most } = RESULT_BYTES;
  if (
    !Number.isInteger(sizes.resultBytes) ||
    sizes.resultBytes < least ||
    sizes.resultBytes > most
  ) {
    throw new TypeError(`The size of a result must be from ${least} to ${most} bytes.`);
  }
  if (!/^[\w.-]{0,40}$/.test(prefix)) {
    throw new TypeError("A prefix takes up to 40 letters, digits, dots, hyphens and underscores.");
  }
  // As a string, `allow` would admit every tool whose name is a part of it.
  if (![allow, deny].every(Array.isArray)) throw new TypeError("allow and deny take arrays.");
  const redact = options.redact ?? ((text) => text);
  const byTool = new Map(Object.entries(profiles));
  return { ...sizes, prefix, allow, deny, profiles: byTool, exportDir, redact };
}
