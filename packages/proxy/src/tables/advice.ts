import { clip, nearName } from "@mcp-pagination/lib";
import { spell } from "./names.js";
import type { Snapshot } from "./table.js";

/** The column that SQLite did not find, and whether the query said which table it is in. */
function missingColumn(message: string): { name: string; placed: boolean } | undefined {
  const [, joined] = /^cannot join using column (.+) - column not present/s.exec(message) ?? [];
  if (joined !== undefined) return { name: joined, placed: true };
  const [, quoted] = /^no such column: "(.*)" - should this be/s.exec(message) ?? [];
  if (quoted !== undefined) return { name: quoted, placed: false };
  const [, table, name] = /^no such column: (\w+\.)?(.+)/s.exec(message) ?? [];
  return name === undefined ? undefined : { name, placed: table !== undefined };
}

/** The missing column, if an empty table may be taken to have it without hiding a misspelling. */
export function columnToAssume(message: string, tables: readonly Snapshot[]): string | undefined {
  const missing = missingColumn(message);
  const filled = tables.filter(({ rows }) => rows > 0);
  if (!missing || filled.length === tables.length) return undefined;
  const known = filled.some(({ names }) => names.includes(missing.name));
  return missing.placed || known || filled.length === 0 ? missing.name : undefined;
}

/** The table that SQLite did not find. */
export function missingTable(message: string): string | undefined {
  return /^no such table: (?:main\.)?(.+)/s.exec(message)?.[1];
}

/** SQLite's words, and how to mend the query. */
export function advise(message: string, tables: readonly Snapshot[]): string {
  if (/not authorized|authorization denied/.test(message)) {
    return "Only a SELECT over the collected tables can be run.";
  }
  if (message.startsWith("out of memory")) {
    return "The query ran out of memory. Select or sort fewer columns.";
  }
  const missing = missingColumn(message)?.name;
  if (missing === undefined) return message;
  const columns = [...new Set(tables.flatMap(({ names }) => names))];
  const typed = missing.toLowerCase().replaceAll(".", "_");
  const near = nearName(typed, columns);
  const likely =
    near === undefined ? columns.filter((name) => name.toLowerCase().includes(typed)) : [near];
  const listed = clip(
    (likely.length > 0 ? likely : [...columns, "_json"]).map(spell).join(", "),
    600,
  );
  const said = message.endsWith("?") ? message : `${message}.`;
  const empty = tables.find(({ rows }) => rows === 0)?.name;
  const aside = empty ? ` ${empty} is empty: to use a column of it, write ${empty}.COLUMN.` : "";
  return `${said} ${likely.length > 0 ? `Did you mean ${listed}?` : `The columns are: ${listed}.`}${aside}`;
}
