import type { StandList } from "./options.js";

export type StandEntry = Readonly<Record<string, unknown>>;

export const ROWS_TOOL = "list_rows";
const GROUPS = ["billing", "search", "payroll"];

const rowsTool: StandEntry = {
  name: ROWS_TOOL,
  description: "Rows in pages. While a result has a continuation, call again with it.",
  annotations: { readOnlyHint: true },
  inputSchema: {
    type: "object",
    properties: {
      status: { type: "string", enum: ["open", "closed"], description: "Only rows in this state." },
      continuation: { type: "string", description: "The previous page's continuation." },
      pageSize: { type: "integer", minimum: 1, description: "The most rows wanted on a page." },
    },
  },
};

/** Row n is closed where n divides by 4, and three rows in a row share a creation time. */
export function entry(list: StandList, name: string, number: number): StandEntry {
  switch (list) {
    case "tools":
      return { name, description: "Answers with its own name.", inputSchema: { type: "object" } };
    case "resources":
      return { uri: `stand://resources/${name}`, name, mimeType: "text/plain" };
    case "templates":
      return { uriTemplate: `stand://templates/${name}/{id}`, name };
    case "prompts":
      return { name, description: "Holds its own name." };
    case "rows":
      return {
        id: name,
        group: GROUPS[number % GROUPS.length],
        status: number % 4 === 0 ? "closed" : "open",
        amount: number,
        createdAt: new Date(Date.UTC(2026, 0, 1, 0, Math.floor(number / 3))).toISOString(),
      };
  }
}

const singular = (list: StandList): string => list.slice(0, -1);

export function sharedEntries(list: StandList, size: number): StandEntry[] {
  return Array.from({ length: size }, (_, at) => {
    if (list === "tools" && at === 0) return rowsTool;
    const last = list !== "rows" && at === size - 1;
    const numbered = `${singular(list)}_${String(at + 1).padStart(3, "0")}`;
    return entry(list, last ? `last_page_${singular(list)}` : numbered, at + 1);
  });
}

/** A named user has one entry of their own, just before the last. */
export function entriesFor(
  list: StandList,
  shared: readonly StandEntry[],
  user: string | undefined,
): readonly StandEntry[] {
  if (user === undefined) return shared;
  const own = entry(list, `${user}_only_${singular(list)}`, 1);
  return shared.toSpliced(Math.max(0, shared.length - 1), 0, own);
}
