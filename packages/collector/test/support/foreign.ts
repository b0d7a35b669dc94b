import { textFormats } from "../../src/formats/index.js";
import { collect, toolPages, type ToolPagesOptions, type WalkOptions } from "../../src/index.js";
import { text, verdict } from "./scripts.js";

// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Args = Record<string, any>;

const TYPES = { s: "string", n: "integer", o: "object", a: "array" } as const;

/** "cursor:s limit:n!" as an input schema. "!" marks what is required. */
export function schemaOf(spelled: string | object) {
  if (typeof spelled !== "string") return { type: "object", properties: spelled };
  const parts = spelled
    .split(" ")
    .filter(Boolean)
    .map((part) => part.split(":") as [string, string]);
  return {
    type: "object",
    properties: Object.fromEntries(
      parts.map(([name, type]) => [name, { type: TYPES[type[0] as "s"] }]),
    ),
    required: parts.filter(([, type]) => type.endsWith("!")).map(([name]) => name),
  };
}

/** Rows 1000, 1007, 1014…, so that no id is also a position. */
export class Table {
  ids: number[];

  constructor(count: number) {
    this.ids = Array.from({ length: count }, (_, n) => 1000 + 7 * n);
  }

  /** At most 40 rows, and 10 unless more are asked for. */
  at(start: unknown = 0, size: unknown = 10) {
    const from = Number(start);
    const end = from + Math.min(Number(size), 40);
    const rows = this.ids.slice(from, end).map((id) => ({ id, title: `Row ${id}` }));
    const more = end < this.ids.length;
    const last = rows.at(-1)?.id;
    return { rows, more, end, last, total: this.ids.length, next: more ? `t${last}z` : undefined };
  }

  after(token: unknown, size?: unknown) {
    const last = Number(/\d+/.exec(String(token))?.[0] ?? 0);
    return this.at(this.ids.filter((id) => id <= last).length, size);
  }

  page(index: number, size: unknown = 10) {
    return this.at(Math.max(0, index) * Math.min(Number(size), 40), size);
  }
}

export const blocks = (...values: unknown[]) => ({
  content: values.flatMap((each) => text(each).content),
});

/** Walks a tool that answers by `answer`: a whole result, or else a value to send as text. */
export async function walkTool(
  schema: string | object,
  answer: (args: Args, call: number) => unknown,
  {
    args = {},
    name = "list_things",
    walk,
    ...options
  }: ToolPagesOptions<Args> & { args?: Args; name?: string; walk?: WalkOptions } = {},
) {
  const calls: Args[] = [];
  const call = async ({ arguments: sent }: Args) => {
    const given = answer(sent, calls.push(sent)) as Args;
    return given?.structuredContent || (given?.content && !("totalElements" in given))
      ? given
      : text(given);
  };
  const definition = { name, inputSchema: schemaOf(schema) };
  const pages = toolPages(call, name, args, { definition, formats: textFormats, ...options });
  const { items, outcome } = await collect(pages, { retry: { baseMs: 0 }, ...walk });
  return {
    items,
    ids: items.map((item) => Number(item.id)),
    outcome,
    verdict: verdict(outcome),
    calls,
  };
}
