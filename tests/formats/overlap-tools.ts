import { collect, collectRange, toolPages } from "@mcp-pagination/collector";
import { apiSource, createPager, textSource } from "@mcp-pagination/server";
import { z } from "zod";

// The samples in overlap.json were made by these readers, and are tied to them. Add, never edit.
const rows = Array.from({ length: 60 }, (_, at) => ({ id: at + 1 }));
const integer = { type: "integer" };
const definition = {
  inputSchema: { properties: { offset: integer, limit: { ...integer, maximum: 10 } } },
};

/** By offset, and it stops at 30 results where it is given bounds. */
async function search({ arguments: { min, max, offset = 0, limit = 10 } }) {
  const found = rows.filter(({ id }) => min === undefined || (id >= min && id <= max));
  const items = found.slice(0, min === undefined ? Infinity : 30).slice(offset, offset + limit);
  return { content: [], structuredContent: { items, total: found.length } };
}

const pages = (args) => toolPages(search, "search", args, { definition });
const pager = createPager({ secrets: ["a-secret-for-stored-samples-0123456789"] });
const fetch = async ({ offset, pageSize }) => ({ items: rows.slice(offset, offset + pageSize) });

/** Each gives the numbers 1 to 60. */
export const READERS = {
  "a detected walk by offset": (options) => collect(pages({}), options),
  "a range": (options) =>
    collectRange({ args: { min: "{{from}}", max: "{{to}}" }, from: 1, to: 99, pages }, options),
};

export const TOOLS = {
  "an API source by offset": pager.define("api", {
    description: "Rows.",
    item: z.object({ id: z.number() }),
    key: "id",
    source: () => apiSource({ by: "offset", key: "id", pageSize: 10, fetch }),
  }),
  "a text": pager.define("text", {
    description: "Lines.",
    item: z.object({ line: z.number(), text: z.string() }),
    source: () => textSource(rows.map(({ id }) => `${id}\n`).join("")),
  }),
};
