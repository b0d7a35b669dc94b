import { availableParallelism } from "node:os";
import type { DuckDBResult } from "@duckdb/node-api";
import { cellConverter } from "./cells.js";
import { ONE_SELECT, type Requests, type Selected } from "./messages.js";

/** About what a cell costs once it is a field of an object. */
const CELL_BYTES = 24;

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
};

const SET_UP = [
  "SET TimeZone = 'UTC'",
  "SET Calendar = 'gregorian'",
  "SET errors_as_json = true",
  "CREATE SCHEMA copies",
  ...Object.entries(CASE_AWARE).flatMap(([names, body]) =>
    names.split(" ").map((name) => `CREATE MACRO "${name}"(a, b) AS ${body}`),
  ),
  "SET lock_configuration = true",
];

function sizeOf(cell: unknown): number {
  if (typeof cell === "string") return cell.length;
  return typeof cell === "object" ? JSON.stringify(cell).length : 0;
}

/** A database in memory, which can reach no file, network or extension. */
export async function openDatabase(memoryBytes: number): Promise<Requests> {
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

  /** The types in a chunk do not tell JSON from text, so they are taken from the result. */
  async function* rowsOf(result: DuckDBResult): AsyncGenerator<unknown[][]> {
    const types = result.columnTypes();
    try {
      for await (const batch of result.yieldRows()) {
        yield batch.map((row) => types.map((type, at) => convert(row[at] ?? null, type, convert)));
      }
    } finally {
      result.closeSync();
    }
  }

  async function read(sql: string, maxBytes: number): Promise<Selected> {
    const statements = await connection.extractStatements(sql);
    if (statements.count !== 1) throw new Error(ONE_SELECT);
    const statement = await statements.prepare(0);
    try {
      if (statement.statementType !== duckdb.StatementType.SELECT) throw new Error(ONE_SELECT);
      const result = await statement.stream();
      const columns = result.columnNames();
      const rowBytes = columns.reduce((sum, name) => sum + name.length + CELL_BYTES, 0);
      const rows: unknown[][] = [];
      let bytes = 0;
      for await (const batch of rowsOf(result)) {
        for (const row of batch) {
          bytes += row.reduce((sum: number, cell) => sum + sizeOf(cell), rowBytes);
          rows.push(row);
        }
        if (bytes <= maxBytes) continue;
        throw new Error(
          `The result is larger than ${Math.round(maxBytes / 2 ** 20)} MB. Select fewer columns, group the rows, or add a LIMIT.`,
        );
      }
      return { columns, rows };
    } finally {
      statement.destroySync();
    }
  }

  return {
    async run(sql, ...values) {
      const result = await connection.run(sql, values.length > 0 ? values : undefined);
      const rows: unknown[][] = [];
      for await (const batch of rowsOf(result)) rows.push(...batch);
      return rows;
    },
    async select(sql, maxBytes) {
      await connection.run("BEGIN TRANSACTION READ ONLY");
      try {
        return await read(sql, maxBytes);
      } finally {
        await connection.run("ROLLBACK");
      }
    },
  };
}
