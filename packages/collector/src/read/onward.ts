// What an answer says about the page after it, whatever the way of paging. Each way adds its own, in `step/`.
import type { Numbering, PageRead, Refusal, Token } from "../pages.js";
import { flagPath, isByPresence, isNegated } from "../profiles/paths.js";
import type { FullProfile } from "../profiles/profile.js";
import { quote } from "../quote.js";
import type { Answered, Paging } from "../step/way.js";
import type { Answer } from "./answer.js";
import { booleanOf, isBlank, named, signsOfMore } from "./fields.js";
import { unreadable } from "./refusal.js";
import { MAYBE_NEXT, NEXT, TRUNCATED } from "./words.js";

export type Onward = Pick<PageRead, "next" | "more" | "spare">;

function statedFlag(answer: Answer, more: string): unknown {
  const value = answer.at(flagPath(more));
  if (isByPresence(more)) return value === undefined ? undefined : !isBlank(value) && value !== 0;
  const flag = booleanOf(value);
  return flag === undefined ? (value ?? undefined) : flag !== isNegated(more);
}

/** Whether more follows, by the profile's `more`. */
export function flagOf(answer: Answer, { more }: FullProfile): boolean | undefined | Refusal {
  const flag = more === undefined || answer.pastEnd ? undefined : statedFlag(answer, more);
  if (flag === undefined || typeof flag === "boolean") return flag;
  return unreadable(`"${more ?? ""}" is neither true nor false.`);
}

export const isMarkedCut = ({ fields }: Answer): boolean =>
  named(fields, TRUNCATED).some(({ value }) => booleanOf(value) ?? !isBlank(value));

/** These lead back, or to later changes, or are no token of the list's. */
const LEADS_ELSEWHERE = /prev|before|back|start(?!ingafter)|first|current|sync|delta|^offset$/;

/** One word with letters and digits, or a long one. A time or a plain address is no token. */
const LOOKS_ISSUED = /^(?!\d{4}-\d\d-|https?:[^?]*$)(?:(?=.*\d)(?=.*[a-z])\S+|\S{16,})$/i;

/** The paths of the fields that may lead on, by their name or their value. `token` fetched the answer, and may be echoed. */
export function tokenFieldsIn({ rest }: Answer, token: Token | undefined): string[] {
  return rest
    .filter(({ name, value, holder }) => {
      const mayLead =
        MAYBE_NEXT.test(name) ||
        /^token$|cursor$|pagetoken$/.test(name) ||
        (holder.near && typeof value === "string" && LOOKS_ISSUED.test(value.slice(0, 200)));
      const isToken = NEXT.test(name) || (mayLead && !LEADS_ELSEWHERE.test(name));
      const isLive =
        typeof value === "number"
          ? value > 0
          : typeof value === "string" && !/^(?:0|-1|null|none|)$/i.test(value);
      return isToken && isLive && !holder.isRecord && String(value) !== String(token);
    })
    .map(({ path }) => quote(path, [], 60));
}

function onwardTo(next: number, { answer, flag }: Answered): Onward {
  if (answer.pastEnd) return { more: false };
  const certain = signsOfMore(answer.fields) === "certain";
  const cut = isMarkedCut(answer);
  // An upstream may clamp the size, so only an empty page is the end, never a short one.
  if (answer.items.length === 0 && !flag) return cut ? { next, more: true } : { more: certain };
  // A flag was worked out before the page was cut.
  if (flag === undefined || (cut && !flag)) return { next };
  return { next, more: flag || certain };
}

/** For a tool whose positions count `by` items or pages, from `first`. */
export function numberedPage(by: Numbering["by"], first: number, answered: Answered): Paging {
  const { answer, asked, profile } = answered;
  const next = Number(asked.token) + (by === "page" ? 1 : answer.items.length);
  const numbering = { by, first, cap: profile.cap };
  return { ...onwardTo(next, answered), byOffset: true, numbering };
}

/** For a tool that has no way to ask for another page. */
export function onlyPage({ answer, profile: { whole, size }, flag }: Answered): Paging {
  const sign = signsOfMore(answer.fields);
  const more = sign === "certain" || (flag ?? (whole && !sign ? false : undefined));
  return { more: answer.pastEnd ? false : more, byOffset: true, raiseTo: size?.raiseTo };
}
