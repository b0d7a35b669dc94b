import { isRecord } from "@mcp-pagination/lib";
import { parse as parseToml, TomlError } from "smol-toml";
import { parseJson, readTextFile } from "../json-file.js";
import { UsageError } from "../usage.js";

export interface HostEntry {
  readonly name: string;
  /** The keys that lead to it, its name last. */
  readonly path: string[];
  readonly value: Record<string, unknown>;
}

/** Where the hosts list their servers. */
const TABLES = [
  ["mcpServers"],
  ["servers"],
  ["mcp", "servers"],
  ["mcp.servers"],
  ["context_servers"],
  ["mcp_servers"],
  ["mcp"],
];

/** Codex's file is TOML, and every other host's is JSON with comments. */
export const isToml = (path: string, text: string): boolean =>
  /\.toml$/i.test(path) || /^[ \t]*\[mcp_servers[.\]]/m.test(text);

export const readHostFile = (path: string): unknown => parseHostFile(path, readTextFile(path));

export function parseHostFile(path: string, text: string): unknown {
  if (!isToml(path, text)) return parseJson(text, path);
  try {
    return parseToml(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of its message quotes the file, which may hold a key.
    const [why = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    throw new UsageError(`${path} is not TOML: ${why}, on line ${error.line}.`);
  }
}

function tableAt(file: unknown, path: readonly string[]): [string, unknown][] {
  const table = path.reduce((here, key) => (isRecord(here) ? here[key] : undefined), file);
  if (!isRecord(table) || path[0] !== "mcp") return isRecord(table) ? Object.entries(table) : [];
  // `mcp` holds OpenCode's servers, and other hosts' settings, such as VS Code's `servers`.
  if (path.length > 1) return isOpenCodes(table) ? [] : Object.entries(table);
  return Object.entries(table).filter(([, value]) => isOpenCodes(value));
}

const isOpenCodes = (entry: unknown): boolean =>
  isRecord(entry) && (Array.isArray(entry.command) || typeof entry.url === "string");

/** The program and its arguments. OpenCode has them in one list, and Zed once had in an object. */
export function commandLineOf({ command, args }: HostEntry["value"]): unknown[] {
  if (isRecord(command)) return commandLineOf({ command: command.path, args: command.args });
  return [command, Array.isArray(args) ? args : []].flat();
}

/** Every server in a host's file. Claude Code's projects come last, and may repeat a name. */
export function entriesIn(file: unknown): HostEntry[] {
  const projects = tableAt(file, ["projects"]).map(([at]) => ["projects", at, "mcpServers"]);
  return [...TABLES, ...projects].flatMap((table) =>
    tableAt(file, table).flatMap(([name, value]) =>
      isRecord(value) ? [{ name, path: [...table, name], value }] : [],
    ),
  );
}
