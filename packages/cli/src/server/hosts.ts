import { basename, dirname, resolve } from "node:path";
import type { HostEntry } from "./host-file.js";

/** How a host reads an entry, where the hosts differ. */
export interface Host {
  readonly name: string;
  /**
   * Set where the host fills nothing in. `optional` still fills in a variable that is set, because
   * command lines rely on that for Claude Desktop's file.
   */
  readonly references?: "none" | "optional";
  /** `$VAR` is a reference, as well as `${VAR}`. */
  readonly bareVariables?: true;
  /** A server starts in the workspace, unless its entry says otherwise. */
  readonly startsInWorkspace?: true;
}

export const CODEX: Host = { name: "Codex", references: "none" };
export const OPENCODE: Host = { name: "OpenCode", startsInWorkspace: true };

const VS_CODE: Host = { name: "VS Code", startsInWorkspace: true };
const GEMINI: Host = { name: "Gemini CLI or Qwen Code", bareVariables: true };

const OPENCODES_TYPES: unknown[] = ["local", "remote"];

const BY_TABLE: Readonly<Record<string, Host>> = {
  servers: VS_CODE,
  mcp: VS_CODE,
  "mcp.servers": VS_CODE,
  context_servers: { name: "Zed", references: "none" },
  mcp_servers: CODEX,
};

/** Claude Code, Cursor and Windsurf spell their references differently, so one reading serves all. */
export function hostOf(file: string, { path, value }: HostEntry): Host {
  const [table = ""] = path;
  const name = basename(file).toLowerCase();
  if (table === "mcp" && (path.length === 2 || OPENCODES_TYPES.includes(value.type)))
    return OPENCODE;
  if (Object.hasOwn(BY_TABLE, table)) return BY_TABLE[table] as Host;
  if (name === "claude_desktop_config.json")
    return { name: "Claude Desktop", references: "optional" };
  const gemini = name === "settings.json" || name === "gemini-extension.json" || "httpUrl" in value;
  return gemini ? GEMINI : { name: "its host" };
}

/** The project that a file belongs to. Undefined where it is in no editor's folder. */
export function projectOf(file: string): string | undefined {
  const folder = dirname(resolve(file));
  return basename(folder).startsWith(".") ? dirname(folder) : undefined;
}
