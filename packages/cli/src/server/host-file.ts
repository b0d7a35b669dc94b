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
];

/** Codex's file is TOML, and every other host's is JSON with comments. */
export function readHostFile(path: string): unknown {
  const text = readTextFile(path);
  if (!/\.toml$/i.test(path) && !/^\s*\[mcp_servers[.\]]/m.test(text)) return parseJson(text, path);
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
  return isRecord(table) ? Object.entries(table) : [];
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
