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
export function columnsToCopy({ columns, rows }: Snapshot, wanted: ReadonlySet<Column>, room: number): Column[] {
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

/** One JSON array for each column. */
function batchOf(chunks: readonly Buffer[], columns: readonly Column[]): string[] {
  const lines = chunks.flatMap(linesIn);
  const items = lines.map((line): unknown => JSON.parse(line));
  const cells = (column: Column): unknown[] =>
    column.type.kind === "item"
      ? lines.map(wellFormed)
      : items.map((item) => stored(valueIn(item, column), column.type));
  return columns.map((column) => wellFormed(JSON.stringify(cells(column))));
}

async function fill(child: Child, id: string, { chunks }: Snapshot, columns: readonly Column[]): Promise<void> {
  const lists = columns.map(
    ({ type }, at) => `unnest(from_json_strict($${at + 1}, ${quoteText(JSON.stringify(`${sqlType(type)}[]`))}))`,
  );
  const sql = `INSERT INTO copies.${id} SELECT ${lists.join()}`;
  // Each statement costs something for each column, however few its rows.
  const size = 2 + Math.ceil(columns.length / 100);
  let sent: Promise<unknown> = Promise.resolve();
  for (let at = 0; at < chunks.length; at += size) {
    // This batch is made while the engine takes the last.
    const values = batchOf(chunks.slice(at, at + size), columns);
    await sent;
    sent = child.run({ sql, values });
    // Lets the batch go out, and other messages be relayed.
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
  const definitions = columns.map(({ type }, at) => `c${at} ${sqlType(type)}`);
  await child.run({ sql: `CREATE TABLE copies.${id} (${definitions.join()})` });
  await fill(child, id, table, columns);
  return {
    id,
    of: table.columns,
    columns,
    caseMatters: await whereCaseMatters(child, id, columns),
  };
}
