import { setImmediate } from "node:timers/promises";
import { linesIn } from "../lines.js";
import { quoteName, quoteText } from "../names.js";
import type { Snapshot } from "../table.js";
import { sqlType, type ColumnType } from "../types/column-type.js";
import type { Column } from "../types/shape.js";
import { stored, valueIn } from "../types/values.js";
import type { Child } from "./child.js";

/** The engine's copy of some of a table's columns. */
export interface Copy {
  /** Its name in the schema `copies`. */
  readonly id: string;
  /** All the columns of the snapshot that it was made from. */
  readonly of: readonly Column[];
  readonly columns: readonly Column[];
  /** Text in which two values differ by case alone. */
  readonly caseMatters: ReadonlySet<ColumnType>;
}

const CELL_BYTES = 16;
const CHECKS_AT_ONCE = 50;

/** The wanted columns, and the smallest others that fit in `room` bytes, in the table's order. */
export function columnsToCopy(
  { columns, rows }: Snapshot,
  wanted: ReadonlySet<Column>,
  room: number,
): Column[] {
  const chosen = new Set(wanted);
  for (const column of columns.toSorted((a, b) => a.characters - b.characters)) {
    if ((room -= column.characters + CELL_BYTES * rows) >= 0) chosen.add(column);
  }
  return columns.filter((column) => chosen.has(column));
}

/** Half of a surrogate pair, left where a server cut an emoji, is not UTF-8. Its escape stands in. */
const wellFormed = (json: string): string =>
  json.includes("\\ud")
    ? json.replace(/\\\\|\\ud[89a-f]/g, (part) => (part === "\\\\" ? part : `\\${part}`))
    : json;

/** A cell as the text from which the engine casts it. */
function cellOf(line: string, item: unknown, column: Column): unknown {
  const { type } = column;
  if (type.kind === "item") return wellFormed(line);
  const value = stored(valueIn(item, column), type);
  const nested = value !== null && (type.kind === "list" || type.kind === "json");
  return nested ? wellFormed(JSON.stringify(value)) : value;
}

async function fill(
  child: Child,
  id: string,
  { chunks }: Snapshot,
  columns: readonly Column[],
): Promise<void> {
  let sent: Promise<unknown> = Promise.resolve();
  for (const chunk of chunks) {
    // These rows are made while the engine takes the last.
    const rows = linesIn(chunk).map((line) => {
      const item: unknown = JSON.parse(line);
      return columns.map((column) => cellOf(line, item, column));
    });
    const json = wellFormed(JSON.stringify(rows));
    await sent;
    sent = child.run({ copy: id, json, last: chunk === chunks.at(-1) });
    // Lets them go out, and other messages be relayed.
    await Promise.race([sent, setImmediate()]);
  }
  await sent;
}

/** Each place in a column that holds text, with a query for its values as `x`. */
function* texts(type: ColumnType, values: string): Generator<[ColumnType, string]> {
  if (type.kind === "text" && !type.identifier) yield [type, values];
  if (type.kind === "list") yield* texts(type.element, `SELECT unnest(x) x FROM (${values})`);
  if (type.kind !== "struct") return;
  for (const member of type.members) {
    yield* texts(member.type, `SELECT (x).${quoteName(member.key)} x FROM (${values})`);
  }
}

async function whereCaseMatters(
  child: Child,
  id: string,
  columns: readonly Column[],
): Promise<Set<ColumnType>> {
  const all = columns.flatMap(({ type }, at) => [
    ...texts(type, `SELECT c${at} x FROM copies.${id}`),
  ]);
  const found = new Set<ColumnType>();
  while (all.length > 0) {
    const some = all.splice(0, CHECKS_AT_ONCE);
    const hashes = some.map(
      ([, values], n) => `SELECT ${n} n, hash(x) a, hash(lower(x)) b FROM (${values})`,
    );
    const { rows } = await child.run({
      sql: `SELECT DISTINCT n FROM (${hashes.join(" UNION ALL ")}) GROUP BY n, b HAVING min(a) < max(a)`,
    });
    for (const [n] of rows) found.add((some[n as number] as [ColumnType, string])[0]);
  }
  return found;
}

export async function makeCopy(
  child: Child,
  id: string,
  table: Snapshot,
  columns: readonly Column[],
): Promise<Copy> {
  const definitions = columns.map(
    ({ type }, at) => `c${at} ${type.kind === "list" ? "VARCHAR" : sqlType(type)}`,
  );
  await child.run({ sql: `CREATE TABLE copies.${id} (${definitions.join()})` });
  await fill(child, id, table, columns);
  for (const [at, { type }] of columns.entries()) {
    if (type.kind !== "list") continue;
    const list = `from_json_strict(c${at}, ${quoteText(JSON.stringify(sqlType(type)))})`;
    await child.run({
      sql: `ALTER TABLE copies.${id} ALTER c${at} TYPE ${sqlType(type)} USING ${list}`,
    });
  }
  return {
    id,
    of: table.columns,
    columns,
    caseMatters: await whereCaseMatters(child, id, columns),
  };
}
