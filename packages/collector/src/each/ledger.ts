import * as z from "zod/v4-mini";
import type { Outcome } from "../walk/outcome.js";
import { pack, unpack } from "../walk/packing.js";

const PREFIX = "mcpe1.";
/** With more results than this in it, a checkpoint could be too large to open. */
const MOST_OWED_CHARACTERS = 2 ** 24;

/** The rows whose walks ended in one way, short of complete. */
export interface Flaw {
  readonly state: "unverified" | "partial" | "failed";
  readonly reason: string;
  /** That of the first such walk. */
  readonly summary: string;
  readonly rows: number[];
}

interface Stored {
  readonly fingerprint: string;
  readonly ended: number[];
  readonly paused: [number, string][];
  readonly flaws: Flaw[];
  readonly owed: Record<string, unknown>[];
  readonly handed: number;
  readonly records: number;
  readonly lists: number;
}

function parseStored(value: unknown): Stored {
  const count = z.int().check(z.gte(0));
  const state = z.enum(["unverified", "partial", "failed"]);
  return z
    .object({
      fingerprint: z.string(),
      ended: z.array(count),
      paused: z.array(z.tuple([count, z.string()])),
      flaws: z.array(
        z.object({ state, reason: z.string(), summary: z.string(), rows: z.array(count) }),
      ),
      owed: z.array(z.record(z.string(), z.unknown())),
      handed: count,
      records: count,
      lists: count,
    })
    .parse(value);
}

/** What has become of each row, by its number. It is all that a checkpoint holds. */
export class Ledger {
  /** Rows that are never called again. */
  readonly ended = new Set<number>();
  /** The checkpoints of walks that stopped on their way. */
  readonly paused = new Map<number, string>();
  /** Results that have been read and not yet handed over. A resume hands them over with no call. */
  private owed: Record<string, unknown>[] = [];
  private owedFrom = 0;
  handed = 0;
  /** How many rows gave one record, and how many gave a list. */
  records = 0;
  lists = 0;
  private readonly flaws = new Map<number, Omit<Flaw, "rows">>();

  constructor(private readonly fingerprint: string) {}

  get owing(): number {
    return this.owed.length - this.owedFrom;
  }

  owe(item: Record<string, unknown>): void {
    this.owed.push(item);
  }

  hand(): Record<string, unknown> | undefined {
    const item = this.owed[this.owedFrom];
    if (!item) return undefined;
    this.handed++;
    if (2 * ++this.owedFrom >= this.owed.length) {
      [this.owed, this.owedFrom] = [this.owed.slice(this.owedFrom), 0];
    }
    return item;
  }

  /** Replaces what an earlier try said of the row. */
  mark(row: number, verdict?: Pick<Outcome, "state" | "reason" | "summary">): void {
    this.flaws.delete(row);
    if (!verdict || verdict.state === "complete") return;
    this.flaws.set(row, { state: verdict.state, reason: verdict.reason, summary: verdict.summary });
  }

  hasFailed(row: number): boolean {
    return this.flaws.get(row)?.state === "failed";
  }

  grouped(): Flaw[] {
    const groups = new Map<string, Flaw>();
    for (const [row, flaw] of [...this.flaws].sort(([a], [b]) => a - b)) {
      const way = `${flaw.state} ${flaw.reason}`;
      const group = groups.get(way) ?? { ...flaw, rows: [] };
      groups.set(way, group);
      group.rows.push(row);
    }
    return [...groups.values()];
  }

  write(): string | undefined {
    const { fingerprint, handed, records, lists } = this;
    const [ended, paused, owed] = [
      [...this.ended],
      [...this.paused],
      this.owed.slice(this.owedFrom),
    ];
    if (JSON.stringify(owed).length > MOST_OWED_CHARACTERS) return undefined;
    const flaws = this.grouped();
    const stored: Stored = { fingerprint, ended, paused, flaws, owed, handed, records, lists };
    return PREFIX + pack(stored);
  }

  /** Takes up a checkpoint, or says why it cannot. */
  read(checkpoint: string): { reason: string; why: string } | undefined {
    let stored: Stored;
    try {
      stored = parseStored(unpack(checkpoint.trim().replace(PREFIX, "")));
    } catch {
      const why = "The checkpoint is damaged, or not one of a call for each row.";
      return { reason: "invalid_continuation", why };
    }
    if (stored.fingerprint !== this.fingerprint) {
      const why = "The checkpoint was made with other rows, or another tool, arguments or profile.";
      return { reason: "arguments_changed", why };
    }
    for (const row of stored.ended) this.ended.add(row);
    for (const [row, place] of stored.paused) this.paused.set(row, place);
    for (const { rows, ...flaw } of stored.flaws) for (const row of rows) this.mark(row, flaw);
    ({ owed: this.owed, handed: this.handed, records: this.records, lists: this.lists } = stored);
    return undefined;
  }
}
