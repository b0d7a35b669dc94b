import type { Tool } from "../relay/tool-catalog.js";

export const OWN_TOOLS = ["collect_all", "query_collected", "read_more"] as const;
export type OwnTool = (typeof OWN_TOOLS)[number];

/** What the host calls each of the three. */
export type Names = Readonly<Record<OwnTool, string>>;

const ASIDE = "pagination_";

/** The server's tools keep their names, so one of ours that would clash steps aside. */
export function namesBeside(tools: readonly Tool[], prefix: string): Names {
  const free = (name: string): string =>
    tools.some((tool) => tool.name === name) ? free(ASIDE + name) : name;
  return Object.fromEntries(OWN_TOOLS.map((own) => [own, free(prefix + own)])) as Names;
}

const text = (description?: string): object => ({ type: "string", description });

/** Every word here is paid for in each conversation: the three must stay within 600 tokens. */
export function definitions(names: Names, facts: { readsOnly: boolean; saves: boolean }): Tool[] {
  return [
    {
      name: names.collect_all,
      description:
        'Reads EVERY page of one of this server\'s list or search tools into a SQLite table, and returns its columns, not its rows. Use it to count, group or search a whole list, instead of paging. Only outcome.state "complete" means nothing is missing.',
      inputSchema: {
        type: "object",
        properties: {
          tool: text(),
          arguments: { type: "object", description: "The tool's arguments, without paging ones" },
          sql: text(
            "A SELECT to run at once, in which alone the table is `items`; nested fields are columns like status_name",
          ),
          range: {
            type: "object",
            description:
              "Gets past a cap on results: put {{from}} and {{to}} in a date or id filter in arguments, and give the outer bounds here",
            properties: { from: text(), to: text() },
          },
          profile: {
            type: "object",
            description:
              'How the tool pages. It is detected, so omit this unless an outcome names a profile field. Like {"items":"data","key":"id","step":{"by":"token","argument":"cursor","next":"meta.next"}}',
          },
          resume: text("A table's name, to go on with its unfinished walk"),
        },
      },
      ...(facts.readsOnly && { annotations: { readOnlyHint: true } }),
    },
    {
      name: names.query_collected,
      description: `Runs one SQLite SELECT over tables from ${names.collect_all} or from cut results. Tables can be joined. 7/2 is 3, so write 7.0/2.`,
      inputSchema: {
        type: "object",
        properties: {
          sql: text(),
          ...(facts.saves && {
            saveAs: text("Saves the rows to a new file: NAME.csv or NAME.jsonl"),
          }),
        },
        required: ["sql"],
      },
      annotations: facts.saves ? { destructiveHint: false } : { readOnlyHint: true },
    },
    {
      name: names.read_more,
      description: "Reads the next piece of a long result that was cut, or searches all of it.",
      inputSchema: {
        type: "object",
        properties: {
          continuation: text(),
          find: text("Plain text, any case. Returns the matching lines of the whole result"),
        },
        required: ["continuation"],
      },
      annotations: { readOnlyHint: true },
    },
  ];
}
