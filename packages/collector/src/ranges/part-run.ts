import { canonicalJson, digest } from "@mcp-pagination/lib";
import type { Ending } from "../check/check.js";
import { keyOf } from "../key.js";
import type { PageRead, Pages } from "../pages.js";
import type { Profile } from "../profiles/profile.js";
import { Run, type RunSettings } from "../walk/run.js";
import type { Gate } from "./gate.js";
import type { PartResult } from "./plan.js";

/** How many items a part may hold while the parts before it are still being handed over. */
const READ_AHEAD = 2000;

export interface PartSettings extends RunSettings {
  readonly gate: Gate;
  /** What an earlier part detected. */
  readonly profile: Profile | undefined;
  /** A first page whose total is above this ends the part. */
  readonly cap: number;
}

/** The run of one part of a range, which can start before its turn. */
export class PartRun<Item> {
  readonly run: Run<Item>;
  /** The fields that identify an item, and whether they were only guessed. */
  key: readonly string[] | undefined;
  guessed = false;
  total: number | undefined;
  #ending: Ending | undefined;
  #ahead: Promise<void> | undefined;
  #inTurn = false;
  #atStart: boolean;
  #oversize = false;
  #signature: string | undefined;

  constructor(pages: Pages<Item>, { gate, profile, cap, ...settings }: PartSettings) {
    this.#atStart = settings.resume === undefined;
    const read: Pages<Item>["read"] = async (request = {}) => {
      const asked = { ...request, profile: request.profile ?? profile };
      const reading = await gate.pass(() => pages.read(asked), request.signal);
      if (reading.ok) this.#see(reading, cap);
      return reading;
    };
    const { kind, name, fingerprint } = pages;
    this.run = new Run({ kind, name, fingerprint, read }, settings);
    const { refusal } = this.run;
    this.#ending = refusal && { by: "failure", refusal };
  }

  ready(): boolean {
    return !this.#oversize && this.run.ready();
  }

  readAhead(): void {
    this.#ahead = (async () => {
      while (!this.#inTurn && !this.#ending && this.run.harvest.waiting < READ_AHEAD)
        await this.#step();
    })();
    // What it throws is met in the part's turn, if that comes.
    this.#ahead.catch(() => undefined);
  }

  /** Gives the part's ending once all of its items have been taken. */
  async advance(): Promise<Ending | undefined> {
    this.#inTurn = true;
    await this.#ahead;
    if (!this.ready() && !this.#ending) await this.#step();
    return this.ready() ? undefined : this.#ending;
  }

  /** None where it was to be left unread. The part then starts again. */
  checkpoint(): string | undefined {
    return this.#oversize ? undefined : this.run.checkpoint();
  }

  close(ending: Ending): PartResult {
    this.#ending ??= ending;
    const outcome = this.run.close(ending);
    const total = outcome.total ?? this.total;
    return { outcome, total, oversize: this.#oversize, signature: this.#signature };
  }

  async #step(): Promise<void> {
    const ending = await this.run.advance();
    this.#ending ??= this.#oversize ? { by: "cancelled" } : ending;
  }

  #see({ items, sent, key, keyGuessed, total, next }: PageRead<Item>, cap: number): void {
    this.key = key ?? this.key;
    this.guessed ||= keyGuessed === true;
    this.total = total ?? this.total;
    if (!this.#atStart) return;
    this.#atStart = false;
    if (items.length === 0) return;
    const ids = (sent ?? items).map((item) => (key && keyOf(item, key)) ?? item);
    this.#signature = digest(canonicalJson([ids, total]));
    this.#oversize = next !== undefined && (total ?? 0) > cap;
  }
}
