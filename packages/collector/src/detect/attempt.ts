import type { Refusal } from "../pages.js";
import { heldAt, place } from "../profiles/ask.js";
import { firstOf } from "../profiles/onward.js";
import { isUnrelated, lowerSize } from "../profiles/probes.js";
import type { Profile } from "../profiles/profile.js";
import { readProfilePage, type ProfilePage } from "../profiles/read-page.js";
import type { Kept } from "../profiles/turn.js";
import { isCutShort, noPage } from "../read/output.js";
import { isStart, type Call } from "../read/protocol.js";
import { HOW_TO_READ_TABLES } from "../read/text-formats.js";
import type { Position } from "./arguments.js";
import { detect, type Detected, type Subject } from "./detect.js";

export type Found = ProfilePage & Detected;

/** `cut`: the text broke off. `among`: several arrays could be the items. */
export type Missed = Refusal & { readonly cut?: boolean; readonly among?: string[] | undefined };

/** Asks for page 1 and detects afresh. `first` is its number, once that is known. */
export type Attempt = (size?: number, before?: Profile, first?: number) => Promise<Found | Missed>;

/** What a position holds on page 1: nothing, unless the tool demands a value. */
export function demanded({ required, style, first, type }: Position): string | number | undefined {
  if (!required) return undefined;
  return style === "page" || style === "offset" || type === "number"
    ? (first ?? Number(style === "page"))
    : "";
}

export function attemptOf(call: Call, subject: Subject, kept: Kept): Attempt {
  const { args, paging, formats } = subject;
  const advice = `It holds no list. Ask the tool for JSON. ${formats ? "Or give a profile." : HOW_TO_READ_TABLES}`;
  return async (size, before, first) => {
    let sent = paging.size && size ? place(args, paging.size, size) : args;
    for (const position of paging.positions) {
      const numbered = first !== undefined && position.argument === before?.step?.argument;
      if (numbered || isStart(heldAt(args, position.argument))) {
        sent = place(sent, position, numbered ? first : demanded(position));
      }
    }
    const output = await kept.keeping(call)(sent);
    if ("ok" in output) return output;

    const found = detect(subject, output, size, before, first);
    const raw = output.result;
    let missed: Missed;
    if (found && "profile" in found) {
      const { profile } = found;
      const page = readProfilePage(output, profile, {
        token: firstOf(profile.step),
        size,
        formats,
      });
      if (page.ok) return { ...page, ...found };
      missed = { ...page, raw };
    } else {
      const refusal = noPage(output, advice);
      const among = refusal.code === "unreadable" ? found : undefined;
      missed = { ...refusal, raw, among, cut: isCutShort(output) };
    }
    if (missed.retryable) kept.forget(missed);
    return missed;
  };
}

/** Tries ever smaller sizes after a refusal. `bare` is the page that came with no size at all. */
export async function lowered(
  attempt: Attempt,
  from: number,
  refusal: Refusal,
  bare?: Found,
): Promise<Found | Missed> {
  let latest = refusal;
  const least = bare?.items.length ?? 0;
  for (
    let size = lowerSize(from, latest);
    size;
    size = size > least ? lowerSize(size, latest) : 0
  ) {
    // Only a call that has worked shows that the size is to blame for a server's error.
    if (isUnrelated(latest) && !(bare && latest.code === "source_failed")) return latest;
    const page = await attempt(Math.max(size, least), bare?.profile);
    if (page.ok) return page;
    latest = page;
  }
  return latest.retryable ? latest : (bare ?? refusal);
}
