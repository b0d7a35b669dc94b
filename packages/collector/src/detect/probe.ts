// The calls that open a walk, each made once however often its answer is needed.
import { canonicalJson } from "@mcp-pagination/lib";
import { AnswerTooLarge } from "../client/transport.js";
import { keyOf } from "../key.js";
import type { PageRead, Refusal, Token } from "../pages.js";
import type { Arguments } from "../profiles/ask.js";
import type { NoPage, Output } from "../read/output.js";
import type { ProfilePage } from "../read/read-page.js";

/** Calls the tool once. */
export type Call = (args: Arguments, meta?: Record<string, unknown>) => Promise<Output | Refusal>;

export type Probed = ProfilePage | NoPage;

/** Reads one page of one tool call. `again` asks anew for a page whose answer was kept. */
export type Probe = (
  token: Token | undefined,
  size: number | undefined,
  again?: boolean,
) => Promise<Probed>;

export const identities = ({ items, key }: PageRead): unknown[] =>
  items.map((item) => (key && keyOf(item, key)) ?? canonicalJson(item));

/** A refusal that other paging arguments would not have avoided, or after which no call can follow. */
export const isUnrelated = ({ code, retryable, raw }: Refusal): boolean =>
  retryable || code === "network" || code === "access_denied" || raw instanceof AnswerTooLarge;

/** Long enough for a retry. A walk that starts later must not begin with an old answer. */
const KEPT_MS = 30_000;

const nameOf = (sent: Arguments, again = false): string => canonicalJson([sent, again]);

/** Keeps answers, so that a retry of page 1 repeats only the call that failed. */
export class Kept {
  readonly #outputs = new Map<string, Output | Refusal>();
  #since = 0;

  get size(): number {
    return this.#outputs.size;
  }

  /** Call it as a walk opens. */
  expire(): void {
    if (Date.now() - this.#since > KEPT_MS) this.clear();
  }

  put(sent: Arguments, output: Output | Refusal, again = false): void {
    this.#since = Date.now();
    this.#outputs.set(nameOf(sent, again), output);
  }

  /** Answers from what is kept, and keeps what is new. A call made `again` is kept apart. */
  async answer(call: Call, sent: Arguments, again = false): Promise<Output | Refusal> {
    const output = this.#outputs.get(nameOf(sent, again)) ?? (await call(sent));
    if (!("ok" in output)) this.put(sent, output, again);
    return output;
  }

  /** A failure must be asked for again. */
  forget(refusal: Refusal): void {
    for (const [sent, output] of this.#outputs) {
      if ("ok" in output || output.result === refusal.raw) this.#outputs.delete(sent);
    }
  }

  clear(): void {
    this.#outputs.clear();
  }
}
