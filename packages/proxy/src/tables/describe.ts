import { byteLength, clip } from "@mcp-pagination/lib";
import { quoteText, spell } from "./names.js";
import type { Column } from "./shape.js";

// A model pays for the description after every walk.
const DETAIL_BYTES = 1800;
const NAME_BYTES = 900;

const literal = (value: unknown): string =>
  typeof value === "string" ? quoteText(value) : String(value);

/** Values are listed only where they repeat, or else a short table would be copied whole. */
function fewValues({ values, filled }: Column): unknown[] | undefined {
  return values && (values.size <= 3 || values.size < filled) ? [...values] : undefined;
}

function detail(column: Column, rows: number): string {
  const nulls = column.filled < rows ? ["NULL"] : [];
  const few = fewValues(column);
  if (few) return [...few.map(literal), ...nulls].join(", ");
  const { example, kinds } = column;
  const shown = clip(example ?? (kinds.has("array") ? "[]" : "{…}"), 48);
  const text = shown.startsWith('"') ? `'${shown.slice(1).replace(/"$/, "")}'` : shown;
  return [`${kinds.has("array") ? "JSON array, " : ""}e.g. ${text}`, ...nulls].join(", or ");
}

/** Shows how to open an array, on one of the table's own. */
function opening(table: string, columns: readonly Column[]): Record<string, string> {
  const arrays = columns.filter(({ kinds }) => kinds.has("array"));
  const array = arrays.find(({ example }) => example !== undefined) ?? arrays[0];
  if (!array) return {};
  const [, key] = /^\[\{"(\w+)"/.exec(array.example ?? "") ?? [];
  const value = key === undefined ? "e.value" : `e.value ->> '${key}'`;
  return { "(arrays)": `select ${value} from ${table} t, json_each(t.${spell(array.name)}) e` };
}

/** Each column's few values, or one example. Past the budget, only names. */
export function describeColumns(
  table: string,
  columns: readonly Column[],
  rows: number,
): Record<string, string> {
  // First what there is to group by, and last what tells no row from another.
  const worth = (column: Column): number =>
    column.filled === 0 ? 0 : column.values?.size === 1 ? 1 : fewValues(column) ? 3 : 2;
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
