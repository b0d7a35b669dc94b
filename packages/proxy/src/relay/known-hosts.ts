import { isRecord } from "@mcp-pagination/lib";
import type { Fields } from "../wire/message.js";

/** How a host treats a tool's result. */
export interface HostTraits {
  /** Its models call tools from scripts, which would count a piece as if it were the whole. */
  readonly runsScripts?: true;
  /** It cuts a longer result itself, and `read_more` would skip what it cut. */
  readonly bytes?: number;
  readonly lines?: number;
  /** Its settings can forbid one value of an argument, and cannot see those that `each` fills in. */
  readonly judgesValues?: true;
  /** It adds these to every tool's arguments, and passes them on. */
  readonly adds?: readonly string[];
}

/** By the start of `clientInfo.name`. Claude Code and Qwen Code need nothing of their own. */
const HOSTS: Readonly<Record<string, HostTraits>> = {
  codex: { runsScripts: true },
  "gemini-cli": { bytes: 40_000, judgesValues: true, adds: ["wait_for_previous"] },
  opencode: { bytes: 50_000, lines: 2000 },
};

// A fork of a host has another name and the same ways, so what costs nothing holds for every host.
export const ADDED_BY_HOSTS: readonly string[] = Object.values(HOSTS).flatMap(
  ({ adds = [] }) => adds,
);
export const FEWEST_LINES: number = Math.min(
  ...Object.values(HOSTS).map(({ lines = Infinity }) => lines),
);

/** The host that a request names: `initialize` does, and from 2026-07-28 every request. */
export function hostNamedIn({ clientInfo, _meta }: Fields): HostTraits | undefined {
  const info = (isRecord(_meta) && _meta["io.modelcontextprotocol/clientInfo"]) || clientInfo;
  if (!isRecord(info)) return undefined;
  const name = String(info.name).toLowerCase();
  return Object.entries(HOSTS).find(([start]) => name.startsWith(start))?.[1] ?? {};
}
