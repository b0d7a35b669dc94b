import { clip, nearName } from "@mcp-pagination/lib";
import type { EngineError } from "../engine/engine-error.js";
import { spell } from "../names.js";
import { LastingError, TableError } from "../table-error.js";
import type { Snapshot } from "../table.js";
import { partsOf, type ColumnType } from "../types/column-type.js";
import { about } from "./hints.js";

const DIALECT =
  "The dialect is DuckDB's: write now() - INTERVAL 90 DAY, date_diff('day', a, b), strftime(t, '%Y-%m'), to_timestamp(seconds) and epoch(t).";
const FROM_SQLITE =
  /\b(?:julianday|datetime|unixepoch|date_format|datediff|dateadd)\s*\(|'now'|\bdate\s*\([^()]*,/i;

/** The column that DuckDB did not find, and whether the query said which table it is in. */
function missingColumn({ message }: EngineError): { name: string; placed: boolean } | undefined {
  const placed = /does not have a column named "(.*)"|^Column "(.*)" does not exist on/.exec(
    message,
  );
  const name =
    placed?.[1] ??
    placed?.[2] ??
    /^Referenced column "?(.*?)"? (?:was )?not found/.exec(message)?.[1];
  return name === undefined ? undefined : { name, placed: placed !== null };
}

/** The missing column, if an empty table may be taken to have it without hiding a misspelling. */
export function columnToAssume(
  error: EngineError,
  tables: readonly Snapshot[],
): string | undefined {
  const missing = missingColumn(error);
  const filled = tables.filter(({ rows }) => rows > 0);
  if (filled.length === tables.length) return undefined;
  if (!missing)
    return /^No columns found to join on[^]*?candidates: \w+\.(?!_json)(\w+)/.exec(
      error.message,
    )?.[1];
  const known = filled.some(({ columns }) => columns.some(({ name }) => name === missing.name));
  return missing.placed || known || filled.length === 0 ? missing.name : undefined;
}

function toMendName(missing: string, sql: string, tables: readonly Snapshot[]): string {
  const names = [...new Set(tables.flatMap(({ columns }) => columns.map(({ name }) => name)))];
  const typed = missing.toLowerCase().replaceAll(".", "_");
  const near = nearName(typed, names);
  const likely =
    near === undefined ? names.filter((name) => name.toLowerCase().includes(typed)) : [near];
  const listed = clip((likely.length > 0 ? likely : names).map(spell).join(", "), 600);
  const empty = tables.find(({ rows }) => rows === 0)?.name;
  return [
    `There is no such column: ${clip(missing, 80)}.`,
    likely.length > 0 ? `Did you mean ${listed}?` : listed && `The columns are: ${listed}.`,
    likely.length === 0 && sql.includes(`"${missing}"`) && "Text goes in single quotes.",
    empty && `${empty} is empty: to use a column of it, write ${empty}.COLUMN.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The query's names, nearest to the error first. Where the error covers some, only those. */
export function namesAt({ span }: EngineError, sql: string): string[] {
  const offset = (bytes: number): number => Buffer.from(sql).toString("utf8", 0, bytes).length;
  const [from, to] = span ? [offset(span.at), offset(span.at + span.length)] : [0, 0];
  const words = [...sql.matchAll(/'[^']*'|"([^"]*)"|([\p{L}_][\p{L}\p{N}_]*)/gu)];
  return words
    .map(({ index, 0: all, 1: quoted, 2: bare }) => ({
      name: (quoted ?? bare ?? "").toLowerCase(),
      distance: Math.max(0, from - index - all.length + 1, 2 * (index - to + 1)),
    }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ name }) => name);
}

function columnsAt(error: EngineError, sql: string, tables: readonly Snapshot[]): ColumnType[] {
  const known = tables.flatMap(({ columns }) =>
    columns.flatMap(({ name, type }) => [
      { key: name, type },
      ...[...partsOf(type)].flatMap((part) => (part.kind === "struct" ? part.members : [])),
    ]),
  );
  const byName = new Map<string, ColumnType[]>();
  for (const { key, type } of known)
    byName.set(key.toLowerCase(), [...(byName.get(key.toLowerCase()) ?? []), type]);
  return [...new Set(namesAt(error, sql))].flatMap((name) => byName.get(name) ?? []).slice(0, 2);
}

/** DuckDB's words, and how to mend the query. */
export function advise(error: EngineError, sql: string, tables: readonly Snapshot[]): TableError {
  const missing =
    missingColumn(error)?.name ?? /^Referenced table "(.*)" not found/.exec(error.message)?.[1];
  if (missing !== undefined) return new TableError(toMendName(missing, sql, tables));
  const [first = ""] = error.message.split(/\n\n|\n\s*Candidate| You might need| In order to/);
  const said = clip(first.replaceAll("\n", " "), 400).replace(/(?<![.?!])$/, ".");
  const dialect = FROM_SQLITE.test(sql) ? ` ${DIALECT}` : "";
  if (error.kind === "parser") {
    const word = /at or near "(\w+)"/.exec(said)?.[1];
    const keyword = word
      ? ` If ${word} is a name, write "${word}", or AS "${word}" for an alias.`
      : "";
    return new LastingError(said + (dialect || keyword));
  }
  if (error.kind === "catalog") return new LastingError(said + dialect);
  const aboutTypes =
    /^(?:conversion|invalid input)$/.test(error.kind) ||
    /\btypes?\b|cast|unnest|struct/i.test(error.message);
  const columns = aboutTypes ? columnsAt(error, sql, tables) : [];
  const blank = /string ''|: ""/.test(said)
    ? ["Outside text, a blank is NULL: write IS NULL."]
    : [];
  return new TableError([said, ...blank, ...new Set(columns.map(about))].join(" ") + dialect);
}
