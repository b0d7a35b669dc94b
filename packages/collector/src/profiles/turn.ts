import { mayBePosition, canonicalJson } from "@mcp-pagination/lib";
import type { Refusal } from "../pages.js";
import { valueAt } from "../path.js";
import type { Output } from "../read/output.js";
import type { Arguments, Call } from "../read/protocol.js";
import type { TextFormats } from "../read/text-formats.js";
import { argumentsFor } from "./ask.js";
import { firstOf } from "./onward.js";
import type { Probe } from "./probes.js";
import type { Profile } from "./profile.js";
import { readProfilePage, type ProfilePage } from "./read-page.js";

/** One tool call that a profile reads. */
export interface Target {
  readonly name: string;
  readonly args: Arguments;
  readonly formats: TextFormats | undefined;
  /** The tool's entry in the catalog, where it can be had. */
  definition(signal: AbortSignal | undefined): Promise<unknown>;
}

/** Long enough for a retry. A walk that starts later must not begin with an old answer. */
const KEPT_MS = 30_000;

const nameOf = (sent: Arguments, again = false): string => canonicalJson([sent, again]);

/** Keeps answers, so that a probe costs nothing where the walk, or a retry, asks the same. */
export class Kept {
  private readonly outputs = new Map<string, Output | Refusal>();
  private since = 0;

  get size(): number {
    if (Date.now() - this.since > KEPT_MS) this.clear();
    return this.outputs.size;
  }

  put(sent: Arguments, output: Output | Refusal, again = false): void {
    this.since = Date.now();
    this.outputs.set(nameOf(sent, again), output);
  }

  /** Answers from what is kept, and keeps what is new. A call made `again` is kept apart. */
  keeping(call: Call, again = false): Call {
    return async (sent) => {
      const output = this.outputs.get(nameOf(sent, again)) ?? (await call(sent));
      if (!("ok" in output)) this.put(sent, output, again);
      return output;
    };
  }

  /** Answers once from what is kept. */
  spending(call: Call): Call {
    return async (sent) => {
      const output = this.size > 0 ? this.outputs.get(nameOf(sent)) : undefined;
      this.clear();
      return output ?? call(sent);
    };
  }

  /** A failure must be asked for again. */
  forget(refusal: Refusal): void {
    for (const [sent, output] of this.outputs) {
      if ("ok" in output || output.result === refusal.raw) this.outputs.delete(sent);
    }
  }

  clear(): void {
    this.outputs.clear();
  }
}

export function probeOf(
  call: Call,
  target: Pick<Target, "args" | "formats">,
  profile: Profile,
  received?: number,
  kept?: Kept,
): Probe {
  const { args, formats } = target;
  return async (token, size, again) => {
    const output = await (kept?.keeping(call, again) ?? call)(
      argumentsFor(args, profile, token, size),
    );
    if ("ok" in output) return output;
    const asked = { token: token ?? firstOf(profile.step), size, received, formats };
    const page = readProfilePage(output, profile, asked);
    if (page.ok) return page;
    const refusal = { ...page, raw: output.result };
    kept?.forget(refusal);
    return refusal;
  };
}

/**
 * Marks a page whose opaque token is an offset after all, as in HubSpot's search. Ids that count
 * from 1 look the same, so there only a search is suspected.
 */
export function suspecting(
  page: ProfilePage,
  { step }: Profile,
  name: string,
  received = 0,
): ProfilePage {
  const { next, items, size = items.length, key: [field = ""] = [] } = page;
  if (step?.by !== "token" || step.byOffset === false || step.next.startsWith("$last")) return page;
  const read = received + items.length;
  if (next === undefined) return page;
  const firstSize = received === 0 ? size : undefined;
  if (!page.byOffset && !mayBePosition(next, { read, firstSize })) return page;
  const id = String(valueAt(items.at(-1), field));
  const isId =
    (String(next) === id || id === String(read)) &&
    (String(next) !== String(read) || !/search/i.test(name));
  return isId && !page.byOffset && !/offset|page/i.test(String(next))
    ? page
    : { ...page, byOffset: true, recheck: true };
}

/** HubSpot's search stops at 10,000, and its lists, which answer alike, do not. */
export function withKnownCap(profile: Profile, name: string): Profile {
  const { step } = profile;
  const capped = step?.by === "token" && step.next === "paging.next.after" && /search/i.test(name);
  return capped ? { cap: 10_000, ...profile } : profile;
}
