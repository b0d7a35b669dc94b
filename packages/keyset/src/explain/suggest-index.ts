import type { Plan, Subject } from "../plan/plan.js";
import { bare, selectShape, type Origin } from "./select-shape.js";

export interface Suggestion {
  readonly index: string | undefined;
  readonly advice: string;
}

const without = (advice: string): Suggestion => ({ index: undefined, advice });

export function suggestIndex({ dialect, sql, terms }: Plan, subject: Subject): Suggestion {
  const names = terms.map(({ column }) => column).join(", ");
  const shape = selectShape(sql, dialect.opaque);
  if (!shape) {
    return without(
      `No index follows from a query that groups, unites or nests. Page a plain select of a table that has an index on (${names}).`,
    );
  }
  const misplaced = terms.slice(1).find(({ native }) => !native);
  if (misplaced && dialect.engine !== "postgres") {
    return without(
      `No index of this engine can move the NULLs of "${misplaced.name}". Drop its nulls option.`,
    );
  }

  const [firstAlias = ""] = shape.tables.keys();
  const aliasOf = ({ qualifier }: Origin): string => (qualifier ? bare(qualifier) : firstAlias);
  const originOf = (column: string): Origin =>
    shape.origins.get(column.toLowerCase()) ?? { sql: dialect.quote(column), computed: false };
  const sorted = terms.map((term) => ({ ...term, ...originOf(term.column) }));
  const [alias = "", other] = new Set(sorted.map(aliasOf));
  const table = shape.tables.get(alias);
  if (!table || other !== undefined) {
    return without(
      `No one index holds (${names}), which come from several tables. Sort by one table's columns.`,
    );
  }
  const computed = sorted.find((term) => term.computed);
  if (computed && dialect.engine === "mysql") {
    return without(`Store "${computed.name}" as a generated column, and index (${names}).`);
  }

  const split = subject.split ? [originOf(subject.session.column(subject.split.column))] : [];
  const leading = [...shape.fixed, ...split].filter((origin) => aliasOf(origin) === alias);
  const spell = (origin: Origin): string => {
    const { sql: text } = origin;
    if (!origin.computed) return text;
    // An index takes no table names, and SQLite looks for a collation outside the parentheses.
    const own = text.replace(/[\w"]+\.(?=[a-z_"])/gi, (it) =>
      bare(it.slice(0, -1)) === alias ? "" : it,
    );
    return dialect.engine === "sqlite" ? own : `(${own})`;
  };
  const flip = terms[0]?.descending;
  const sorts = sorted.map((term, at) => {
    const nulls =
      at > 0 && !term.native ? ` nulls ${term.nullsLast !== flip ? "last" : "first"}` : "";
    return `${spell(term)}${term.descending !== flip ? " desc" : ""}${nulls}`;
  });
  const columns = [...new Set([...leading.map(spell), ...sorts])];
  const name = [table, ...columns].join("_").replace(/\W+/g, "_").replace(/_+/g, "_");
  const quoted = dialect.quote(name.replace(/^_|_$/g, "").slice(0, 63));
  const index = `create index ${quoted} on ${table} (${columns.join(", ")});`;
  return {
    index,
    advice: `This index matches it:\n${index}\nIf it exists already, refresh the table's statistics; if the order still scans, the engine cannot seek on it.`,
  };
}
