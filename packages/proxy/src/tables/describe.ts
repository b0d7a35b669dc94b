import { byteLength, clip } from "@mcp-pagination/lib";
import { quoteText, spell } from "./names.js";
import { elementOf, sqlType, type ColumnType } from "./types/column-type.js";
import type { Column } from "./types/shape.js";
import { stored } from "./types/values.js";

// A model pays for the description after every walk.
const DETAIL_BYTES = 1900;
const NAME_BYTES = 800;

/** A value as a query would write it, which for "$9.50" or "30/Sep/21" is not as the item did. */
export function literal(value: unknown, type: ColumnType): string {
  const read = stored(value, type);
  if (typeof read !== "string") return read === null ? "NULL" : JSON.stringify(read);
  if (type.kind === "number") return read;
  return quoteText(type.kind === "time" ? read.replace(/\.?0*Z$/, "Z") : clip(read, 60));
}

/** Values are listed only where they repeat, or else a short table would be copied whole. */
function fewValues({ values, filled }: Column): readonly unknown[] | undefined {
  return values && (values.length <= 3 || values.length < filled) ? values : undefined;
}

function detail(column: Column, rows: number): string {
  const { type } = column;
  if (type.kind === "null") return "always NULL";
  const element = elementOf(type);
  const unordered = element.kind === "text" && element.unordered;
  const name = clip(sqlType(type, true), 300) + (unordered ? " (cast to sort or add)" : "");
  const nulls = column.filled < rows ? ["NULL"] : [];
  const few = fewValues(column)?.map((value) => literal(value, type));
  if (few) return `${name}: ${[...new Set([...few, ...nulls])].join(", ")}`;
  const example = type.example === undefined ? [] : [`e.g. ${literal(type.example, element)}`];
  return [name, ...example, ...nulls.map((word) => `or ${word}`)].join(", ");
}

/** Shows how to open a list, on one of the table's own. */
function opening(table: string, columns: readonly Column[]): Record<string, string> {
  const lists = columns.filter(({ type }) => type.kind === "list");
  const list = lists.find(({ type }) => elementOf(type).kind !== "null") ?? lists[0];
  if (list?.type.kind !== "list") return {};
  const { element } = list.type;
  const value = element.kind === "struct" ? `e.${spell(element.members[0]?.key ?? "")}` : "e";
  return { "(arrays)": `select ${value} from ${table} t, unnest(t.${spell(list.name)}) u(e)` };
}

/** Each column's type, with its few values or one example. Past the budget, only names. */
export function describeColumns(
  table: string,
  all: readonly Column[],
  rows: number,
): Record<string, string> {
  const columns = all.filter(({ type }) => type.kind !== "item");
  // First what there is to group by, and last what tells no row from another.
  const worth = (column: Column): number =>
    column.filled === 0
      ? 0
      : column.values?.length === 1 || column.redundant
        ? 1
        : fewValues(column)
          ? 3
          : 2;
  const details = new Map<Column, string>();
  const names: string[] = [];
  let [detailRoom, nameRoom] = [DETAIL_BYTES, NAME_BYTES];
  for (const column of columns.toSorted((a, b) => worth(b) - worth(a))) {
    const [name, text] = [spell(column.name), detail(column, rows)];
    const size = byteLength(JSON.stringify([name, text]));
    if (size <= detailRoom) {
      detailRoom -= size;
      details.set(column, text);
    } else if ((nameRoom -= byteLength(name) + 2) >= 0) names.push(name);
  }
  const unnamed = columns.length - details.size - names.length;
  if (unnamed > 0) names.push(`and ${unnamed} more: select * from ${table} limit 1`);
  return {
    ...Object.fromEntries(
      columns.flatMap((column) => {
        const text = details.get(column);
        return text === undefined ? [] : [[spell(column.name), text]];
      }),
    ),
    _json: "the whole item",
    ...(names.length > 0 && { "(more)": names.join(", ") }),
    ...opening(table, columns),
  };
}
