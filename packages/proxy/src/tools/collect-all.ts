import { clip } from "@mcp-pagination/lib";
import type { Settings } from "../settings.js";
import {
  TableError,
  worstOutcome,
  type Table,
  type TableOutcome,
  type Tables,
} from "../tables/index.js";
import type { Fields } from "../wire/message.js";
import { argumentsOf, textOf } from "./arguments.js";
import type { Names } from "./definitions.js";
import { EachRows } from "./each-rows.js";
import { startWalk } from "./job-walk.js";
import { asksForAnother, jobOf, type Job, type JobSource } from "./job.js";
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

/** A permitted job's part in one call. */
interface Run extends Circumstances {
  readonly source: JobSource;
  readonly deadline: number;
  /** Names a new table. */
  readonly title: string;
}

const ARGUMENTS = ["tool", "arguments", "sql", "each", "range", "profile", "resume"];
/** Each is a walk of its own. */
const MOST_LISTS = 8;
const BROKE_OFF: TableOutcome = {
  state: "failed",
  reason: "unreadable",
  summary: "Failed: an item could not be put in the table. This is not the whole set.",
};

const jobIn = (table: Table): Job | undefined => table.origin as Job | undefined;

/** The `collect_all` tool: walks a list into a table. */
export class CollectAll {
  private readonly eachRows: EachRows;

  constructor(
    private readonly tables: Tables,
    private readonly settings: Settings,
    private readonly names: () => Names,
  ) {
    this.eachRows = new EachRows(tables, settings.allow);
  }

  async run(args: unknown, circumstances: Circumstances): Promise<Collection> {
    const given = argumentsOf(args, ARGUMENTS, ' The tool\'s own go inside "arguments".');
    const sql = textOf("sql", given.sql);
    if (sql !== undefined) this.tables.warm();
    const filled = await this.collect(given, circumstances);
    const only = filled.length === 1 ? filled[0] : undefined;
    const answer = only ? this.described(only) : this.describedTogether(filled);
    const isError = filled.every(({ outcome, rows }) => outcome.state === "failed" && rows === 0);
    const unfinished = only && jobIn(only)?.ended?.worthResuming ? only.name : undefined;
    if (sql === undefined || isError) return { answer, isError, unfinished };
    try {
      const { signal } = circumstances;
      const result = await this.tables.query(sql, { items: only?.name, signal });
      return { answer: { ...answer, result }, isError, unfinished };
    } catch (thrown) {
      if (!(thrown instanceof TableError)) throw thrown;
      const kept = only ? "The table is kept" : "Each list is kept as a table of its own";
      const those = filled.map(({ name }) => name).join(" or ");
      const error = `${thrown.message} ${kept}: call ${this.names().query_collected} on ${those}.`;
      return { answer: { ...answer, error }, isError: true, unfinished };
    }
  }

  /** Whether `resume` would go on with this table. */
  canResume(name: string): boolean {
    return this.tables.has(name) && jobIn(this.tables.get(name))?.ended?.worthResuming === true;
  }

  private described(table: Table): Fields {
    const { state, reason, summary } = table.outcome;
    const { notes } = jobIn(table)?.ended ?? {};
    const outcome = { state, reason, summary: this.settings.redact(summary), notes };
    return { outcome, table: table.name, rows: table.rows, columns: table.columns() };
  }

  private describedTogether(tables: readonly Table[]): Fields {
    const { state, reason } = worstOutcome(tables);
    const summary = `The answer holds ${tables.length} lists. Each is a table, with its own outcome.`;
    const outcome = { state, reason, summary };
    return { outcome, tables: tables.map((table) => this.described(table)) };
  }

  private async collect(given: Fields, circumstances: Circumstances): Promise<Table[]> {
    const { settings } = this;
    const { signal } = circumstances;
    const began = performance.now();
    const resumed = given.resume === undefined ? undefined : this.resumable(given);
    if (resumed?.outcome.state === "complete") return [resumed];
    const job = (resumed && jobIn(resumed)) ?? jobOf(given, settings);
    const source = await circumstances.open(job, resumed !== undefined);
    const input = job.input ?? (await this.eachRows.of(job, signal));
    // Another call may have resumed it in the meantime.
    if (resumed && resumed.origin !== job) return this.collect(given, circumstances);

    const allowed = settings.walkSeconds * 1000;
    const deadline = Math.max(began + allowed, performance.now() + allowed / 2);
    const run = { ...circumstances, source, deadline, title: job.tool };
    return this.fill({ ...job, input }, run, resumed);
  }

  private async fill(job: Job, run: Run, resumed?: Table): Promise<Table[]> {
    const { tables, settings } = this;
    const { source, signal, report, repeats } = run;
    const timeMs = Math.max(1, run.deadline - performance.now());
    // The rows under way are held outside the table.
    const bytes = job.input && (settings.memoryMb * 2 ** 20) / 2;
    const { items, lists } = startWalk(job, source, { budget: { timeMs, bytes }, signal }, report);
    let table = resumed && tables.reopen(resumed.name);
    let [ending, fitted] = [BROKE_OFF, true];
    if (table) table.origin = undefined;
    try {
      for await (const item of items) {
        table ??= this.create(job, run);
        if (!(fitted = table.add(item))) break;
      }
      const outcome = await items.outcome;
      const chosen = typeof job.profile === "object" && job.profile.items !== undefined;
      if (!table && lists.size > 1 && !chosen) return await this.fillEach([...lists], job, run);
      table ??= this.create(job, run);
      const collectAll = this.names().collect_all;
      const { askedForInput } = source;
      const told = { collectAll, table, job, askedForInput, repeats, redact: settings.redact };
      const { notes, worthResuming, ...verdict } = outcomeForModel(outcome, told);
      const ended = { notes, worthResuming: worthResuming && fitted };
      table.origin = { ...job, checkpoint: outcome.checkpoint, ended } satisfies Job;
      ending = verdict;
      return [table];
    } finally {
      table?.finish(ending);
    }
  }

  private create(job: Job, { title }: Run): Table {
    const table = this.tables.create(title);
    this.eachRows.note(table, job);
    return table;
  }

  /** A table for each list of an answer such as `{entities: […], relations: […]}`. */
  private async fillEach(paths: readonly string[], job: Job, run: Run): Promise<Table[]> {
    if (paths.length > MOST_LISTS) {
      throw new Mistake(
        `The answer holds ${paths.length} lists: ${clip(JSON.stringify(paths), 600)}. Choose one, with ${this.names().collect_all} and "profile": {"items": "…"}.`,
      );
    }
    const filled: Table[] = [];
    for (const items of paths) {
      const profile = { ...(typeof job.profile === "object" && job.profile), items };
      const own = { ...run, title: `${items} ${job.tool}`, repeats: false };
      filled.push(...(await this.fill({ ...job, profile }, own)));
    }
    return filled;
  }

  private resumable(given: Fields): Table {
    const table = this.tables.get(textOf("resume", given.resume) ?? "");
    const job = jobIn(table);
    if (job && asksForAnother(given, job)) {
      throw new Mistake(
        `${table.name} is of another tool, range, each or profile, or other arguments. Give "resume" alone, or leave it out to start again.`,
      );
    }
    if (table.outcome.state === "complete" || job?.checkpoint !== undefined) return table;
    throw new Mistake(
      `${table.name} cannot be resumed: its walk has ended, with no place to go on from. ${table.outcome.summary}`,
    );
  }
}
