import { databaseOf, type KeysetDatabase } from "../database.js";
import {
  positional,
  QUERY,
  type Codec,
  type ColumnInfo,
  type Dialect,
  type Plan,
  type Row,
  type Statement,
} from "../dialect.js";
import { KeysetError, unsupportedType } from "../error.js";
import { codecFor, enumCodec, isEnum } from "./codecs.js";
import { query, type Field, type MysqlClient } from "./driver.js";

const NOT_NULL_FLAG = 1;

const dialect: Dialect = {
  name: "mysql",
  quote: (name) => `\`${name.replaceAll("`", "``")}\``,
  nullsLow: true,
  seeksOn: "disjunctions",
  builder({ sql, params: given }) {
    const params: unknown[] = [];
    return {
      bind(value) {
        // As bytes, text needs no escaping, and so is safe under every SQL mode.
        params.push(typeof value === "string" ? Buffer.from(value) : value);
        return typeof value === "string" ? "_utf8mb4 ?" : "?";
      },
      table() {
        params.push(...positional(given));
        return `(${sql}) as ${QUERY}`;
      },
      finish: (statement) => ({ sql: statement, params }),
    };
  },
};

async function labelledCodec(client: MysqlClient, field: Field): Promise<Codec> {
  const [[row]] = await query(client, {
    sql: "select cast(column_type as char) as definition from information_schema.columns where table_schema = ? and table_name = ? and column_name = ?",
    params: [field.schema, field.orgTable, field.orgName],
  });
  const definition = typeof row?.definition === "string" ? row.definition : "";
  const labels = [...definition.matchAll(/'((?:[^']|'')*)'/g)].map(([, label = ""]) =>
    label.replaceAll("''", "'"),
  );
  // The catalog writes "?" for a character that it cannot hold, and escapes some others.
  if (labels.length === 0 || /[?\\]/.test(definition)) {
    throw unsupportedType(
      field.name,
      `an ENUM whose labels cannot be read (${field.name} + 0 gives its order)`,
    );
  }
  // An invalid value is stored as "", which sorts first.
  return enumCodec(labels.includes("") ? labels : ["", ...labels]);
}

async function describe(client: MysqlClient, { sql, params }: Statement): Promise<ColumnInfo[]> {
  // Unwrapped, so that the fields name their tables. A spare parameter would become the limit.
  const [rows, fields] = await query(client, {
    sql: `${sql} limit ?`,
    params: [...positional(params), 0],
  });
  if (rows.length > 0)
    throw new KeysetError("invalid_options", "The query has more params than placeholders.");
  return fields.map((field) => ({
    name: field.name,
    notNull: (field.flags & NOT_NULL_FLAG) !== 0,
    // A label added since would otherwise hide its rows.
    volatile: isEnum(field),
    codec: () => (isEnum(field) ? labelledCodec(client, field) : codecFor(field)),
  }));
}

const FEW_ROWS = 700;

function judge(steps: readonly Row[], bounded: boolean): Plan {
  const lines = steps.map((step) =>
    ["table", "type", "key", "rows", "Extra"].map((name) => String(step[name])).join(" "),
  );
  const [first] = steps;
  const sorts = /filesort|temporary|<derived/.test(lines.join());
  // `ref` starts at the beginning of a run of equal values, however deep the position is.
  const fromStart = bounded && first?.type !== "range";
  const few = Number(first?.rows) <= FEW_ROWS && first?.type !== "index" && first?.type !== "ALL";
  return { text: lines.join("\n"), seeks: few || !(sorts || fromStart) };
}

/** For MySQL 8 and MariaDB 10.6, or later. */
export function mysql(client: MysqlClient): KeysetDatabase {
  if ("promise" in client) {
    throw new KeysetError(
      "invalid_options",
      'mysql() takes a pool of "mysql2/promise". Pass pool.promise().',
    );
  }
  return databaseOf({
    dialect,
    run: async (statement, signal) => (await query(client, statement, signal))[0],
    describe: (statement) => describe(client, statement),
    async explain({ sql, params }, bounded) {
      const [steps] = await query(client, { sql: `explain format=traditional ${sql}`, params });
      return judge(steps, bounded);
    },
  });
}
