import { linesIn } from "../lines.js";
import { quoteName } from "../names.js";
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

const BATCH_CHARACTERS = 2 ** 20;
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

function rowOf(line: string, columns: readonly Column[]): string {
  const item: unknown = JSON.parse(line);
  const cell = (column: Column): unknown =>
    column.type.kind === "item" ? wellFormed(line) : stored(valueIn(item, column), column.type);
  return wellFormed(JSON.stringify(columns.map(cell)));
}

async function fill(
  child: Child,
  id: string,
  table: Snapshot,
  columns: readonly Column[],
): Promise<void> {
  const rowType = JSON.stringify(`TUPLE(${columns.map(({ type }) => sqlType(type)).join()})[]`);
  const insert = `INSERT INTO copies.${id} SELECT unnest(r) FROM (SELECT unnest(from_json_strict($1, $2)) r)`;
  let [batch, characters]: [string[], number] = [[], 0];
  let sent: Promise<unknown> = Promise.resolve();
  for (const [at, chunk] of table.chunks.entries()) {
    for (const line of linesIn(chunk)) {
      const row = rowOf(line, columns);
      batch.push(row);
      characters += row.length;
      if (characters >= BATCH_CHARACTERS) await send();
    }
    if (at === table.chunks.length - 1) await send();
    // Other messages are relayed between chunks.
    else await new Promise(setImmediate);
  }
  await sent;

  /** The next batch is made while the engine takes this one. */
  async function send(): Promise<void> {
    await sent;
    sent = child.run({ sql: insert, values: [`[${batch.join()}]`, rowType] });
    sent.catch(() => undefined);
    [batch, characters] = [[], 0];
  }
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
