import {
  walk,
  walkEach,
  walkRange,
  type Pages,
  type Walk,
  type WalkOptions,
} from "@mcp-pagination/collector";
import type { Settings } from "../settings.js";
import { TableError, type Table, type TableOutcome, type Tables } from "../tables/index.js";
import type { Fields } from "../wire/message.js";
import { argumentsOf, textOf } from "./arguments.js";
import type { Names } from "./definitions.js";
import { asksForAnother, asMistake, jobOf, type Job, type JobSource } from "./job.js";
import { Mistake } from "./mistake.js";
import { outcomeForModel } from "./walk-outcome.js";

/** One call of a tool of ours. */
export interface Circumstances {
  readonly signal: AbortSignal;
  /** Told how far it has come. */
  readonly report?: ((message: string) => void) | undefined;
  /** Throws a Mistake where the job may not run. `begun` says that it was permitted once before. */
  readonly open: (job: Job, begun: boolean) => Promise<JobSource>;
  /** Whether the model goes on by repeating its call, and not with `resume`. */
  readonly repeats?: boolean;
}

export interface Collection {
  readonly answer: Fields;
  readonly isError: boolean;
  /** The table's name, where the walk stopped at a place from which it is worth going on. */
  readonly unfinished: string | undefined;
}

const ARGUMENTS = ["tool", "arguments", "sql", "each", "range", "profile", "resume"];
/** One call of a model's should not cost a server more than this. `resume` goes on. */
const MOST_EACH_CALLS = 1000;
const BROKE_OFF: TableOutcome = {
  state: "failed",
  reason: "unreadable",
  summary: "Failed: an item could not be put in the table. This is not the whole set.",
};

function startWalk(
  { args, range, profile, input }: Job,
  source: JobSource,
  common: WalkOptions,
  report: Circumstances["report"],
): Walk {
  const pages = (filled: Fields): Pages => source.pages(filled, profile);
  const options: WalkOptions = {
    ...common,
    onEvent(event) {
      if (event.type !== "page") return;
      report?.(`${event.items}${event.total === undefined ? "" : ` of ${event.total}`} items`);
    },
  };
  return asMistake(() => {
    if (range) return walkRange({ args, ...range, pages }, options);
    if (!input) return walk(pages(args), options);
    const onRow = (done: number, rows: number): void => report?.(`${done} of ${rows} rows`);
    const query = { args, rows: input.rows, input: input.outcome, pages };
    return walkEach(query, { ...options, maxCalls: MOST_EACH_CALLS, onRow });
  });
}

/** The `collect_all` tool: walks a list into a table. */
export class CollectAll {
  constructor(
    private readonly tables: Tables,
    private readonly settings: Settings,
    private readonly names: () => Names,
  ) {}

  async run(args: unknown, circumstances: Circumstances): Promise<Collection> {
    const given = argumentsOf(args, ARGUMENTS, ' The tool\'s own go inside "arguments".');
    const sql = textOf("sql", given.sql);
    if (sql !== undefined) this.tables.warm();
    const table = await this.fill(given, circumstances);
    const { state, reason, summary } = table.outcome;
    const { notes, worthResuming } = (table.origin as Job | undefined)?.ended ?? {};
    const outcome = { state, reason, summary: this.settings.redact(summary), notes };
    const answer = { outcome, table: table.name, rows: table.rows, columns: table.columns() };
    const isError = state === "failed" && table.rows === 0;
    const unfinished = worthResuming ? table.name : undefined;
    if (sql === undefined || isError) return { answer, isError, unfinished };
    try {
      const { signal } = circumstances;
      const result = await this.tables.query(sql, { items: table.name, signal });
      return { answer: { ...answer, result }, isError, unfinished };
    } catch (thrown) {
      if (!(thrown instanceof TableError)) throw thrown;
      const { query_collected } = this.names();
      const error = `${thrown.message} The table is kept: call ${query_collected} on ${table.name}.`;
      return { answer: { ...answer, error }, isError: true, unfinished };
    }
  }

  /** Whether `resume` would go on with this table. */
  canResume(name: string): boolean {
    return this.tables.has(name) && this.jobOfTable(name)?.ended?.worthResuming === true;
  }

  private jobOfTable(name: string): Job | undefined {
    return this.tables.get(name).origin as Job | undefined;
  }

  private async fill(given: Fields, circumstances: Circumstances): Promise<Table> {
    const { tables, settings } = this;
    const { signal, report, repeats } = circumstances;
    const began = performance.now();
    const resumed = given.resume === undefined ? undefined : this.resumable(given);
    if (resumed?.outcome.state === "complete") return resumed;
    const job = (resumed?.origin as Job | undefined) ?? jobOf(given, settings);
    const source = await circumstances.open(job, resumed !== undefined);
    const input = job.input ?? (job.each ? await tables.query(job.each, { signal }) : undefined);
    // Another call may have resumed it in the meantime.
    if (resumed && resumed.origin !== job) return this.fill(given, circumstances);

    const allowed = settings.walkSeconds * 1000;
    const timeMs = Math.max(allowed - (performance.now() - began), allowed / 2);
    // The rows under way are held outside the table.
    const bytes = input && (settings.memoryMb * 2 ** 20) / 2;
    const options = { budget: { timeMs, bytes }, signal, resume: job.checkpoint };
    const items = startWalk({ ...job, input }, source, options, report);
    const table = resumed ? tables.reopen(resumed.name) : tables.create(job.tool);
    let ending = BROKE_OFF;
    table.origin = undefined;
    try {
      let fitted = true;
      for await (const item of items) if (!(fitted = table.add(item))) break;
      const outcome = await items.outcome;
      const { redact } = settings;
      const collectAll = this.names().collect_all;
      const { askedForInput } = source;
      const told = { collectAll, table, job, askedForInput, repeats, redact };
      const { notes, worthResuming, ...verdict } = outcomeForModel(outcome, told);
      const ended = { notes, worthResuming: worthResuming && fitted };
      table.origin = { ...job, input, checkpoint: outcome.checkpoint, ended } satisfies Job;
      ending = verdict;
    } finally {
      table.finish(ending);
    }
    return table;
  }

  private resumable(given: Fields): Table {
    const table = this.tables.get(textOf("resume", given.resume) ?? "");
    const job = this.jobOfTable(table.name);
    if (job && asksForAnother(given, job)) {
      throw new Mistake(
        `${table.name} is of another tool, range, each or profile, or other arguments. Give "resume" alone, or leave it out to start again.`,
      );
    }
    if (table.outcome.state === "complete" || job?.checkpoint !== undefined) return table;
    throw new Mistake(`${table.name} cannot be resumed. ${table.outcome.summary}`);
  }
}
