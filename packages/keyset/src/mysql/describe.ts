import { positional, type Codec, type ColumnInfo, type Row, type Statement } from "../dialect.js";
import { duplicateColumn, KeysetError, unsupportedType } from "../error.js";
import { codecFor, enumCodec, isCatchAll, isDecimal, isEnum } from "./codecs.js";
import { dialect } from "./dialect.js";
import { query, type Field, type MysqlClient } from "./driver.js";
import { fence, readsUnion } from "./unions.js";

const NOT_NULL_FLAG = 1;
const INDEXED_FLAGS = 2 | 4 | 8 | 16384;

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

/** The server's version and sort length, and each column's collation under its number. It reads no row. */
async function collationsOf(
  client: MysqlClient,
  { sql, params }: Statement,
  columns: readonly string[],
): Promise<Row> {
  const list = columns.map((column, at) => `collation(q.${column}) as \`${at}\``);
  const blank = `(select 1) as one left join (select * from (${sql}) as q limit 0) as q on 1 = 1`;
  const probe = `select version() as version, @@max_sort_length as sorted, ${list.join(", ")} from ${blank}`;
  const [[row = {}]] = await query(client, { sql: probe, params });
  return row;
}

export async function describe(client: MysqlClient, statement: Statement): Promise<ColumnInfo[]> {
  // Unwrapped, so that the fields name their tables. A spare parameter would become the limit.
  const [rows, fields] = await query(client, {
    sql: `${statement.sql} limit ?`,
    params: [...positional(statement.params), 0],
  });
  if (rows.length > 0) {
    throw new KeysetError("invalid_options", "The query has more params than placeholders.");
  }
  const names = fields.map(({ name }) => name.toLowerCase());
  const twin = fields.find((_, at) => names.indexOf(names[at] as string) < at);
  if (twin) throw duplicateColumn(twin.name);
  const facts = await collationsOf(
    client,
    statement,
    fields.map(({ name }) => dialect.quote(name)),
  );

  const [, wrapped] = await query(client, {
    ...statement,
    sql: `select * from (${statement.sql}) as q limit 0`,
  });
  const mariadb = String(facts.version).includes("MariaDB");
  // Above the default, it may be the setting of this one connection of a pool.
  const sortBytes = Math.min(Number(facts.sorted), 1024);

  return fields.map((field, at) => {
    const { name, flags, decimals } = field;
    const collation = String(facts[at]);
    const indexed = (flags & INDEXED_FLAGS) !== 0;
    // A quotient compares with more digits than it shows. A column of an index is no quotient.
    const rounded = isDecimal(field) && !indexed;
    // As in max(status): it would sort by its labels' places, but compare by their text.
    const hiddenEnum = !isEnum(field) && isEnum(wrapped[at] ?? field);
    const quoted = dialect.quote(name);
    const text = `(convert(${quoted} using ${collation.replace(/_.*/, "")}) collate ${collation})`;
    return {
      name,
      notNull: (flags & NOT_NULL_FLAG) !== 0,
      // A label added since would otherwise hide its rows.
      volatile: isEnum(field),
      expression: rounded
        ? `cast(${quoted} as decimal(65, ${Math.min(decimals, 30)}))`
        : hiddenEnum
          ? text
          : undefined,
      collation: !isEnum(field) && collation.startsWith("utf8mb4_") ? collation : undefined,
      splitAsRange: !isEnum(field) && mariadb,
      async codec() {
        // On an ENUM, each engine scans in the form that the other seeks on.
        if (isEnum(field)) return { ...(await labelledCodec(client, field)), tiesApart: !mariadb };
        const codec = codecFor(field, collation, { mariadb, sortBytes });
        // Where the plan is kept from us, a column that shows an index is no union's.
        const mixed = isCatchAll(field) && ((await readsUnion(client, statement)) ?? !indexed);
        return mixed ? { ...codec, fence } : codec;
      },
    };
  });
}
