import type { Span } from "../engine/engine-error.js";
import { quoteName } from "../names.js";
import { nodesIn } from "./tree.js";

interface Node {
  readonly query_location?: number;
  readonly query_location_length?: number;
  readonly alias?: string;
  readonly column_names?: string[];
  readonly literal?: { readonly text?: string };
  readonly select_list?: Node[];
  readonly aggregate_handling?: string;
  readonly modifiers?: Node[];
  readonly orders?: { readonly expression: Node }[];
}

/** A place after ORDER BY that stands for a column, by its name, its alias or its number. */
export interface SortKey extends Span {
  readonly column: string;
  /** The column, written so that it may stand inside a function there. */
  readonly sql: string;
}

function selected(key: Node, list: readonly Node[]): Node | undefined {
  if (key.literal) return list[Number(key.literal.text) - 1];
  const name = key.column_names?.join(".").toLowerCase();
  return list.find(({ alias }) => alias !== undefined && alias.toLowerCase() === name) ?? key;
}

function keysOf({ orders = [], modifiers = [], select_list = [], ...query }: Node): SortKey[] {
  return [...orders, ...modifiers.flatMap((each) => each.orders ?? [])].flatMap(
    ({ expression }) => {
      const { query_location: at, query_location_length: length } = expression;
      const path = selected(expression, select_list)?.column_names ?? [];
      const [column, name] = [path.at(-1), path.map(quoteName).join(".")];
      // After GROUP BY ALL, only an aggregate may name a column inside a function.
      const sql = query.aggregate_handling === "FORCE_AGGREGATES" ? `any_value(${name})` : name;
      return column !== undefined && at !== undefined && length
        ? [{ at, length, column, sql }]
        : [];
    },
  );
}

export const sortKeysIn = (root: unknown): SortKey[] => nodesIn<Node>(root).flatMap(keysOf);
