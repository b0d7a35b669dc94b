import { clip } from "@mcp-pagination/lib";
import { EngineError } from "../engine/engine-error.js";
import type { Session } from "../engine/engine.js";
import { ONE_SELECT } from "../engine/messages.js";
import { LastingError } from "../table-error.js";
import { sortKeysIn, type SortKey } from "./sort-keys.js";
import { nodesIn, treeOf } from "./tree.js";

interface Node {
  readonly type?: unknown;
  readonly class?: string;
  readonly alias?: string;
  readonly query_location?: number;
  readonly table_name?: string;
  readonly qualified_name?: { readonly path: string[] };
  readonly column_name_alias?: string[];
  readonly column_names?: string[];
  readonly using_columns?: string[];
  readonly ref_type?: string;
  readonly function?: { readonly function_name?: string };
  readonly cte_map?: { readonly map?: { readonly key: string }[] };
  readonly group_expressions?: unknown[];
  readonly aggregate_handling?: string;
  readonly modifiers?: Node[];
  readonly function_name?: string;
  readonly sample?: unknown;
}

/** What the text of one SELECT shows. */
export interface Syntax {
  /** What stands after FROM or JOIN, as it was written. */
  readonly tables: readonly string[];
  /** In lower case, like `names`. */
  readonly withNames: ReadonlySet<string>;
  /** Every name that may be a column's. */
  readonly names: ReadonlySet<string>;
  /** Whether it can read a column without naming it, as `*` does. */
  readonly readsAll: boolean;
  /** Whether it joins by every name that two tables share, and does not mean `_json` by that. */
  readonly joinsNaturally: boolean;
  /** Where it casts in so many words. */
  readonly casts: ReadonlySet<number | undefined>;
  /** Whether it groups its rows, and leaves their order open. */
  readonly unsortedGroups: boolean;
  readonly sortKeys: readonly SortKey[];
}

/** Others read files or the catalog, or a table by a name that they compute. */
export const TABLE_FUNCTIONS: ReadonlySet<string> = new Set(
  "unnest range generate_series json_each json_tree".split(" "),
);
export const ONLY_TABLES = "Only a SELECT over the collected tables can be run.";

const QUERY_NODE = /^(?:SELECT|SET_OPERATION|RECURSIVE_CTE|CTE)_NODE$/;

const ESTIMATES = /^(?:approx_\w+|reservoir_quantile)$/i;
const ESTIMATED =
  "That function only estimates. Write count(DISTINCT x), quantile_cont(x, 0.9) or GROUP BY, which are exact.";
const SAMPLED =
  "A sample leaves rows out, so its counts would be wrong. Query the whole table. For a few examples, write ORDER BY random() LIMIT 5.";

function refusal(node: Node): string | undefined {
  const { type, qualified_name: name } = node;
  if (typeof type !== "string") return undefined;
  if (type.endsWith("_NODE") && !QUERY_NODE.test(type)) return ONE_SELECT;
  if (type === "SHOW_REF") return ONLY_TABLES;
  if (node.class === "PARAMETER") {
    return "A query takes no parameters. Write the value in place of the ? or $1, as in status = 'Open'.";
  }
  if (node.sample) return SAMPLED;
  if (ESTIMATES.test(node.function_name ?? "")) return ESTIMATED;
  const called = node.function?.function_name?.toLowerCase() ?? "";
  if (type === "TABLE_FUNCTION" && !TABLE_FUNCTIONS.has(called)) {
    return `${ONLY_TABLES} It cannot use ${clip(called, 80)}().`;
  }
  if (type !== "BASE_TABLE" || !name || /^(?:main)?$/i.test(name.path.slice(0, -1).join()))
    return undefined;
  const written = clip(name.path.join("."), 120);
  return /\.(?:csv|jsonl)$/i.test(written)
    ? `A file's name needs quotes: "${written}".`
    : ONLY_TABLES;
}

async function parse(session: Session, sql: string): Promise<Node> {
  // The engine would read no further.
  if (sql.includes("\0")) throw new LastingError(ONE_SELECT);
  const { statements = [] } = await treeOf<{ statements?: { node: Node }[] }>(
    session,
    "sql",
    sql,
  ).catch((error: unknown) => {
    const other = error instanceof EngineError && error.kind === "not implemented";
    throw other ? new LastingError(ONE_SELECT) : error;
  });
  const [only, second] = statements;
  if (!only || second) throw new LastingError(ONE_SELECT);
  return only.node;
}

const lowered = (names: readonly string[]): Set<string> =>
  new Set(names.map((name) => name.toLowerCase()));

/** Refuses all but one SELECT over tables. */
export async function readSyntax(session: Session, sql: string): Promise<Syntax> {
  const root = await parse(session, sql);
  const nodes = nodesIn<Node>(root);
  const refused = nodes.map(refusal).find(Boolean);
  if (refused) throw new LastingError(refused);

  const tables = nodes.filter(({ type }) => type === "BASE_TABLE");
  const tableNames = lowered(
    tables.flatMap(({ table_name = "", alias = "" }) => [table_name, alias]),
  );
  const readsAll = nodes.some(
    (node) =>
      node.class === "STAR" ||
      node.class === "POSITIONAL_REFERENCE" ||
      node.type === "PIVOT" ||
      node.ref_type === "NATURAL" ||
      (node.type === "BASE_TABLE" && node.column_name_alias) ||
      // A table's name stands for its whole row, as in to_json(t).
      tableNames.has(node.column_names?.at(-1)?.toLowerCase() ?? "."),
  );
  const groups =
    root.group_expressions !== undefined || root.aggregate_handling === "FORCE_AGGREGATES";
  const names = lowered(nodes.flatMap((node) => node.column_names ?? node.using_columns ?? []));
  return {
    tables: tables.map(({ table_name = "" }) => table_name),
    withNames: lowered(nodes.flatMap(({ cte_map }) => cte_map?.map?.map(({ key }) => key) ?? [])),
    names,
    readsAll,
    joinsNaturally: nodes.some((node) => node.ref_type === "NATURAL") && !names.has("_json"),
    casts: new Set(nodes.flatMap((node) => (node.class === "CAST" ? [node.query_location] : []))),
    unsortedGroups: groups && !root.modifiers?.some(({ type }) => type === "ORDER_MODIFIER"),
    sortKeys: sortKeysIn(root),
  };
}
