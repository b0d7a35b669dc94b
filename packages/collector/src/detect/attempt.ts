import type { Token } from "../pages.js";
import { argumentsFor, heldAt, isStart, place, withStep, type Arguments } from "../profiles/ask.js";
import { firstOf, type FullProfile } from "../profiles/profile.js";
import { answerOf, type Answer } from "../read/answer.js";
import { noPage, type NoPage, type Output } from "../read/output.js";
import { readPage, type ProfilePage } from "../read/read-page.js";
import type { Position } from "./arguments.js";
import { detect, type Learnt } from "./detect.js";
import type { Call, Kept, Probe, Probed } from "./probe.js";
import type { Subject } from "./subject.js";

/** A first page, and the answer from which its profile was detected. */
export type Found = ProfilePage & { readonly answer: Answer };

/** `lists`: the answer holds several. */
export type Missed = NoPage & { readonly lists?: readonly string[] };

/** What a position holds on page 1: nothing, unless the tool demands a value. */
export function demanded({ required, style, first, type }: Position): Token | undefined {
  if (!required) return undefined;
  const counts = style === "page" || style === "offset" || type === "number";
  return counts ? (first ?? Number(style === "page")) : "";
}

/** The calls by which a first page is found. */
export class Attempts {
  /** The items of every answer that was read, for the walk to hold against what it finds. */
  readonly seen: Set<readonly unknown[]> = new Set();
  readonly #call: Call;
  readonly #kept: Kept;

  constructor(
    public subject: Subject,
    call: Call,
    kept: Kept,
  ) {
    this.#call = call;
    this.#kept = kept;
  }

  /** Asks for page 1, and detects afresh. */
  async first(learnt: Learnt, again = false): Promise<Found | Missed> {
    const output = await this.#kept.answer(this.#call, this.#argumentsFor(learnt), again);
    if ("ok" in output) return output;
    const page = this.#detectIn(output, learnt);
    if (page.ok) this.seen.add(page.sent ?? page.items);
    else if (page.retryable) this.#kept.forget(page);
    return page;
  }

  /** Reads any page by this profile. A `trial` of an argument may meet items of another set. */
  probe(profile: FullProfile, trial = false): Probe {
    const { args } = this.subject;
    return async (token, size, again): Promise<Probed> => {
      const sent = argumentsFor(args, profile, { token, size });
      const output = await this.#kept.answer(this.#call, sent, again);
      if ("ok" in output) return output;
      const page = this.#read(output, profile, token, size);
      if (!page.ok) this.#kept.forget(page);
      else if (!trial) this.seen.add(page.sent ?? page.items);
      return page;
    };
  }

  #argumentsFor({ size, first }: Learnt): Arguments {
    const { args, paging, given } = this.subject;
    const counted = paging.positions.find(({ style }) => style === "page" || style === "offset");
    let sent = paging.size && size ? place(args, paging.size, size) : args;
    const put = (position: Position, token: Token | undefined): Arguments =>
      given.step ? withStep(sent, given.step, { token, size }) : place(sent, position, token);
    for (const position of paging.positions) {
      if (position === counted && first !== undefined) sent = put(position, first);
      else if (isStart(heldAt(args, position.argument))) sent = put(position, demanded(position));
    }
    return sent;
  }

  #read(output: Output, profile: FullProfile, sent: Token | undefined, size?: number): Probed {
    const { tool, args, given } = this.subject;
    const token = sent ?? firstOf(profile.step);
    return readPage(output, profile, { tool, args, token, size, stepGiven: Boolean(given.step) });
  }

  #detectIn(output: Output, learnt: Learnt): Found | Missed {
    const raw = output.result;
    const profile = detect(this.subject, output, learnt);
    if (!profile || "lists" in profile) {
      const refusal = noPage(output, "It holds no list. Ask the tool for JSON, or give a profile.");
      const lists =
        refusal.code === "unreadable" && profile?.lists.map(({ items }) => String(items));
      return { ...refusal, raw, ...(lists && { lists }) };
    }
    const page = this.#read(output, profile, undefined, learnt.size);
    const answer = page.ok ? answerOf(output, profile) : undefined;
    return page.ok && answer ? { ...page, answer } : (page as NoPage);
  }
}
