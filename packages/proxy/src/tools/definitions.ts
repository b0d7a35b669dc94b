import type { Fields } from "../wire/message.js";
import { AS_TEXT } from "./arguments.js";

export const OWN_TOOLS = ["collect_all", "query_collected", "read_more"] as const;
export type OwnTool = (typeof OWN_TOOLS)[number];

/** What the host calls each of the three. */
export type Names = Readonly<Record<OwnTool, string>>;

export type Definition = {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { type: "object"; properties: Fields; required?: string[] };
  readonly annotations?: Fields;
};

interface Facts {
  readonly saves: boolean;
  /** Where no host decides, these are the tools that may be collected. */
  readonly only?: readonly string[] | undefined;
}

/** What is the server's keeps its name, so a name of ours that would clash steps aside. */
export function stepAside(name: string, isTaken: (name: string) => boolean): string {
  return isTaken(name) ? stepAside(`pagination_${name}`, isTaken) : name;
}

export function namesBeside(tools: readonly { name: string }[], prefix: string): Names {
  const isTaken = (name: string): boolean => tools.some((tool) => tool.name === name);
  return Object.fromEntries(
    OWN_TOOLS.map((own) => [own, stepAside(prefix + own, isTaken)]),
  ) as Names;
}

const text = (description?: string): object => ({ type: "string", description });

/** OpenAI refuses an object without `properties`, and Gemini one whose `properties` are empty. */
const freeObject = (description: string): object => ({
  type: "object",
  description,
  properties: { [AS_TEXT]: text("Or all as JSON text") },
  additionalProperties: true,
});

/** Every word here is paid for in each conversation: the three must stay under 700 tokens. */
export function definitions(names: Names, { saves, only }: Facts): Definition[] {
  const first = only
    ? ""
    : " If the tool has all_pages_sql, use that, unless you need each, range or profile. Here, call the tool once yourself first.";
  const joins = saves
    ? ' FROM "NAME.jsonl" reads a file that saveAs wrote, also on another server, to join them.'
    : "";
  return [
    {
      name: names.collect_all,
      description: `Reads EVERY page of a list or search tool into a table, or calls a tool for each row of a table. Returns the columns, and the result of sql. Use it to count, group or search.${first} Only outcome.state "complete" means nothing is missing.`,
      inputSchema: {
        type: "object",
        properties: {
          tool: { ...text(), enum: only },
          arguments: freeObject("The tool's arguments, without paging ones"),
          sql: text(
            "A SELECT to run at once; only here is the table `items`. Nested fields are columns like status_name",
          ),
          each: text(
            'A SELECT over earlier tables. The tool is called for each row, with "{{column}}" in arguments filled in',
          ),
          range: {
            type: "object",
            description:
              "Gets past a cap on results: put {{from}} and {{to}} in a date or id filter in arguments, and give the outer bounds here",
            properties: { from: text(), to: text() },
          },
          profile: freeObject(
            'Omit unless an outcome names a profile field. Like {"items":"data","step":{"by":"token","argument":"cursor","next":"meta.next"}}',
          ),
          resume: text("A table's name, to go on with its unfinished walk"),
        },
      },
    },
    {
      name: names.query_collected,
      description: `Runs one DuckDB SELECT over collected tables, which can be joined. Columns are typed; times are UTC.${joins}`,
      inputSchema: {
        type: "object",
        properties: {
          sql: text(),
          ...(saves && {
            saveAs: text(
              "Saves all rows to a new NAME.csv or NAME.jsonl, and shows only the first few",
            ),
          }),
        },
        required: ["sql"],
      },
      annotations: saves ? { destructiveHint: false } : { readOnlyHint: true },
    },
    {
      name: names.read_more,
      description: "Reads the next piece of a long result that was cut, or searches all of it.",
      inputSchema: {
        type: "object",
        properties: {
          continuation: text(),
          find: text("Plain text, any case. Returns the matching lines"),
        },
        required: ["continuation"],
      },
      annotations: { readOnlyHint: true },
    },
  ];
}
