import { availableParallelism } from "node:os";
import type { DuckDBAppender, DuckDBResult } from "@duckdb/node-api";
import { cellConverter } from "./cells.js";
import { ONE_SELECT, type Append, type Request, type Statement } from "./messages.js";

/** About what a cell costs once it is a field of an object. */
const CELL_BYTES = 24;

/** Left alone, an appender holds 200,000 rows beside the table, however long they are. */
const WAITING_CHARACTERS = 2 ** 22;

const CONFINED = {
  enable_external_access: "false",
  autoinstall_known_extensions: "false",
  autoload_known_extensions: "false",
  allow_community_extensions: "false",
};

/** DuckDB's own heed letter case even where `=` and `list_contains` do not. */
const CASE_AWARE = {
  "ends_with suffix": "starts_with(reverse(a), reverse(b))",
  "list_intersect array_intersect": "list_distinct(list_filter(a, lambda x: list_contains(b, x)))",
  "list_has_any array_has_any &&": "len(list_filter(a, lambda x: list_contains(b, x))) > 0",
  "list_has_all array_has_all @>": "len(list_filter(b, lambda x: not list_contains(a, x))) = 0",
  "<@": "len(list_filter(a, lambda x: not list_contains(b, x))) = 0",
  // These would drop the collation of the text that they split.
  split_part: "cast_to_type(system.split_part(a, b, c), a::VARCHAR)",
  "string_split str_split string_to_array split":
    "cast_to_type(system.string_split(a, b), [a::VARCHAR])",
};

/** Pads each run of digits, so that A-9 sorts before A-10. */
const NATURAL_ORDER = String.raw`encode(regexp_replace(regexp_replace(lower(a), '\d+', repeat('0', 20) || '\0', 'g'), '0*(\d{20})', '\1', 'g'))`;

const SET_UP = [
  "SET TimeZone = 'UTC'",
  "SET Calendar = 'gregorian'",
  "SET errors_as_json = true",
  "CREATE SCHEMA copies",
  ...Object.entries(CASE_AWARE).flatMap(([names, body]) =>
    names
      .split(" ")
      .map(
        (name) => `CREATE MACRO "${name}"(a, b${name === "split_part" ? ", c" : ""}) AS ${body}`,
      ),
  ),
  `CREATE MACRO natural_order(a) AS ${NATURAL_ORDER}`,
  "SET lock_configuration = true",
];

function sizeOf(cell: unknown): number {
  if (typeof cell === "string") return cell.length;
  return typeof cell === "object" ? JSON.stringify(cell).length : 0;
}

type Take = (rows: unknown[][]) => Promise<void>;

/** Gives the rows to `take`, batch by batch, and returns the names of their columns. */
export type Database = (request: Request, take: Take) => Promise<string[]>;

/** A database in memory, which can reach no file, network or extension. */
export async function openDatabase(memoryBytes: number): Promise<Database> {
  const duckdb = await import("@duckdb/node-api");
  const instance = await duckdb.DuckDBInstance.create(":memory:", {
    temp_directory: "",
    memory_limit: `${memoryBytes}B`,
    threads: String(Math.min(availableParallelism(), 4)),
    // Each column takes at least two blocks, and a table may have a thousand.
    default_block_size: "16384",
    ...CONFINED,
  });
  const connection = await instance.connect();
  await connection.run(SET_UP.join(";"));
  const convert = cellConverter(duckdb);

  async function drain(result: DuckDBResult, take: Take, maxBytes = Infinity): Promise<string[]> {
    // The types in a chunk do not tell JSON from text.
    const [columns, types] = [result.columnNames(), result.columnTypes()];
    const rowBytes = columns.reduce((sum, name) => sum + name.length + CELL_BYTES, 0);
    let bytes = 0;
    try {
      for await (const batch of result.yieldRows()) {
        const rows = batch.map((row) =>
          types.map((type, at) => convert(row[at] ?? null, type, convert)),
        );
        for (const row of rows)
          bytes += row.reduce((sum: number, cell) => sum + sizeOf(cell), rowBytes);
        if (bytes > maxBytes) {
          throw new Error(
            `The result is larger than ${Math.round(maxBytes / 2 ** 20)} MB. Select fewer columns, group the rows, or add a LIMIT.`,
          );
        }
        await take(rows);
      }
      return columns;
    } finally {
      result.closeSync();
    }
  }

  let appender: DuckDBAppender | undefined;
  let waiting = 0;
  async function append({ copy, json, last }: Append): Promise<string[]> {
    appender ??= await connection.createAppender(copy, "copies");
    for (const row of JSON.parse(json) as (string | number | boolean | null)[][]) {
      for (const cell of row) {
        if (cell === null) appender.appendNull();
        else appender.appendVarchar(String(cell));
      }
      appender.endRow();
    }
    if (last || (waiting += json.length) > WAITING_CHARACTERS) {
      appender.closeSync();
      [appender, waiting] = [undefined, 0];
    }
    return [];
  }

  async function select({ sql, maxBytes }: Statement, take: Take): Promise<string[]> {
    const statements = await connection.extractStatements(sql);
    if (statements.count !== 1) throw new Error(ONE_SELECT);
    const statement = await statements.prepare(0);
    try {
      if (statement.statementType !== duckdb.StatementType.SELECT) throw new Error(ONE_SELECT);
      return await drain(await statement.stream(), take, maxBytes);
    } finally {
      statement.destroySync();
    }
  }

  return async (request, take) => {
    if ("copy" in request) return append(request);
    if (request.maxBytes === undefined)
      return drain(await connection.run(request.sql, request.values), take);
    await connection.run("BEGIN TRANSACTION READ ONLY");
    return select(request, take).finally(() => connection.run("ROLLBACK"));
  };
}
