import { canonicalJson, digest } from "@mcp-pagination/lib";
import { ADDED_BY_HOSTS } from "../relay/known-hosts.js";
import type { Tool } from "../relay/tool-catalog.js";
import type { Fields } from "../wire/message.js";
import { allPagesName } from "./all-pages.js";
import { propertiesOf } from "./argument-roles.js";
import { AS_TEXT, textOf } from "./arguments.js";
import type { Circumstances, CollectAll, Collection } from "./collect-all.js";

/** After this, the same call is a new question, which old rows must not answer. */
const FRESH_MS = 10 * 60_000;

/** A call's arguments as the server is to get them: without ours, and without the host's. */
export function toolsOwn(args: Fields, tool: Tool): Fields {
  const declared = propertiesOf(tool.inputSchema);
  const foreign = [allPagesName(tool), ...ADDED_BY_HOSTS.filter((name) => !(name in declared))];
  return Object.fromEntries(Object.entries(args).filter(([name]) => !foreign.includes(name)));
}

/** Answers calls that have `all_pages_sql`. One that ran out of time goes on when it is repeated. */
export class AllPagesCalls {
  private readonly unfinished = new Map<string, { table: string; until: number }>();

  constructor(private readonly collectAll: CollectAll) {}

  async run(tool: Tool, given: Fields, circumstances: Circumstances): Promise<Collection> {
    const name = allPagesName(tool);
    const sql = textOf(name, given[name]);
    const args = toolsOwn(given, tool);
    const call = digest(canonicalJson([tool.name, args]));
    for (const [each, { until }] of this.unfinished) {
      if (until < performance.now()) this.unfinished.delete(each);
    }
    const earlier = this.unfinished.get(call)?.table;
    const job =
      earlier !== undefined && this.collectAll.canResume(earlier)
        ? { resume: earlier }
        : // As text, so that an argument of the tool's cannot be taken for our way to give them.
          { tool: tool.name, arguments: { [AS_TEXT]: JSON.stringify(args) } };
    this.unfinished.delete(call);
    const collection = await this.collectAll.run(
      { ...job, sql },
      { ...circumstances, repeats: true },
    );
    const table = collection.unfinished;
    if (table) this.unfinished.set(call, { table, until: performance.now() + FRESH_MS });
    return collection;
  }
}
