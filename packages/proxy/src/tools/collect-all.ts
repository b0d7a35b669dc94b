import {
  toolPages,
  walk,
  walkRange,
  type Pages,
  type Walk,
  type WalkEvent,
  type WalkOptions,
} from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import type { Tool, ToolCatalog } from "../relay/tool-catalog.js";
import type { Upstream } from "../relay/upstream.js";
import type { Settings } from "../settings.js";
import { TableError, type Table, type TableOutcome, type Tables } from "../tables/index.js";
import type { Fields } from "../wire/message.js";
import { argumentsOf, textOf } from "./arguments.js";
import type { Names } from "./definitions.js";
import { asksForAnother, asMistake, jobOf, type Job } from "./job.js";
import { Mistake } from "./mistake.js";
import { ToolCalls } from "./tool-calls.js";
import { outcomeForModel } from "./walk-outcome.js";

interface Circumstances {
  readonly names: Names;
  readonly signal: AbortSignal;
  readonly report: (event: WalkEvent) => void;
}

const ARGUMENTS = ["tool", "arguments", "sql", "range", "profile", "resume"];
const BROKE_OFF: TableOutcome = {
  state: "failed",
  reason: "unreadable",
  summary: "Failed: an item could not be put in the table. This is not the whole set.",
};

function startWalk(job: Job, definition: Tool, calls: ToolCalls, options: WalkOptions): Walk {
  const { tool, args, range, profile } = job;
  const pages = (filled: Fields): Pages =>
    calls.guard(toolPages(calls.call, tool, filled, { profile, definition, formats: textFormats }));
  return asMistake(() =>
    range ? walkRange({ args, ...range, pages }, options) : walk(pages(args), options),
  );
}

/** The `collect_all` tool: walks a list into a table. */
export class CollectAll {
  constructor(
    private readonly upstream: Upstream,
    private readonly catalog: ToolCatalog,
    private readonly tables: Tables,
    private readonly settings: Settings,
  ) {}

  async run(
    params: Fields,
    circumstances: Circumstances,
  ): Promise<{ answer: Fields; isError: boolean }> {
    const given = argumentsOf(
      params.arguments,
      ARGUMENTS,
      ' The tool\'s own go inside "arguments".',
    );
    const sql = textOf("sql", given.sql);
    if (sql !== undefined) this.tables.warm();
    const table = await this.fill(given, params, circumstances);
    const { state, reason, summary } = table.outcome;
    const outcome = { state, reason, summary };
    const answer = { outcome, table: table.name, rows: table.rows, columns: table.columns() };
    const isError = state === "failed" && table.rows === 0;
    if (sql === undefined || isError) return { answer, isError };
    try {
      const { signal } = circumstances;
      const result = await this.tables.query(sql, { items: table.name, signal });
      return { answer: { ...answer, result }, isError };
    } catch (thrown) {
      if (!(thrown instanceof TableError)) throw thrown;
      const { query_collected } = circumstances.names;
      const error = `${thrown.message} The table is kept: call ${query_collected} on ${table.name}.`;
      return { answer: { ...answer, error }, isError: true };
    }
  }

  private async fill(given: Fields, params: Fields, circumstances: Circumstances): Promise<Table> {
    const { upstream, catalog, tables, settings } = this;
    const { names, signal, report } = circumstances;
    const began = performance.now();
    const resumed = given.resume === undefined ? undefined : this.resumable(given);
    if (resumed?.outcome.state === "complete") return resumed;
    const job = (resumed?.origin as Job | undefined) ?? jobOf(given, settings);
    const calls = new ToolCalls(job.tool, params, signal, { upstream, catalog, settings });
    const definition = await calls.permitted();
    // Another call may have resumed it in the meantime.
    if (resumed && resumed.origin !== job) return this.fill(given, params, circumstances);

    const allowed = settings.walkSeconds * 1000;
    const timeMs = Math.max(allowed - (performance.now() - began), allowed / 2);
    const options = { budget: { timeMs }, signal, resume: job.checkpoint, onEvent: report };
    const items = startWalk(job, definition, calls, options);
    const table = resumed ? tables.reopen(resumed.name) : tables.create(job.tool);
    let ending = BROKE_OFF;
    table.origin = undefined;
    try {
      for await (const item of items) if (!table.add(item)) break;
      const outcome = await items.outcome;
      table.origin = { ...job, checkpoint: outcome.checkpoint } satisfies Job;
      const summary = settings.redact(outcome.summary);
      ending = outcomeForModel(
        { ...outcome, summary },
        {
          collectAll: names.collect_all,
          table,
          range: job.range,
          askedForInput: calls.askedForInput,
        },
      );
    } finally {
      table.finish(ending);
    }
    return table;
  }

  private resumable(given: Fields): Table {
    const table = this.tables.get(textOf("resume", given.resume) ?? "");
    const job = table.origin as Job | undefined;
    if (job && asksForAnother(given, job)) {
      throw new Mistake(
        `${table.name} is of another tool, range or profile, or other arguments. Give "resume" alone, or leave it out to start again.`,
      );
    }
    if (table.outcome.state === "complete" || job?.checkpoint !== undefined) return table;
    throw new Mistake(`${table.name} cannot be resumed. ${table.outcome.summary}`);
  }
}
