// What an answer says about the page after it.
import { isRecord } from "@mcp-pagination/lib";
import type { PageRead, Refusal, Token } from "../pages.js";
import { firstOf, isByKey, type FullProfile, type TokenStep } from "../profiles/profile.js";
import { quote } from "../quote.js";
import type { Answer } from "./answer.js";
import { booleanOf, countOf, isBlank, named, signsOfMore } from "./fields.js";
import { unreadable } from "./refusal.js";
import { MAYBE_NEXT, NEXT, TRUNCATED } from "./words.js";

export type Onward = Pick<PageRead, "next" | "more" | "spare">;

function statedFlag(answer: Answer, more: string): unknown {
  const value = answer.at(more.replace(/^[!?]/, ""));
  if (more.startsWith("?")) return value === undefined ? undefined : !isBlank(value) && value !== 0;
  const flag = booleanOf(value);
  return flag === undefined ? (value ?? undefined) : flag !== more.startsWith("!");
}

function flagOf(answer: Answer, { more, pages, step }: FullProfile, token?: Token): unknown {
  const count = pages === undefined || step?.by !== "page" ? undefined : countOf(answer.at(pages));
  const counted =
    count === undefined ? undefined : Number(token) - (firstOf(step) ?? 1) + 1 < count;
  if (more === undefined) return counted;
  const stated = statedFlag(answer, more);
  // `hasMore: false` on page 1 of 2: one of them is wrong, and only reading on tells which.
  return stated === false && counted ? undefined : stated;
}

/** Null where the token is there but blank, and false where it is of no use. */
export function tokenAt(
  answer: Answer,
  path: string,
  { as, end = [] }: TokenStep,
): Token | null | undefined | false {
  const value = answer.at(path);
  if (value === undefined) return undefined;
  if (value === null || value === "") return null;
  if (typeof value === "string" || Number.isSafeInteger(value)) {
    const token = value as Token;
    if ([end].flat().some((each) => String(each) === String(token))) return null;
    return as === "json" ? JSON.stringify(token) : token;
  }
  if (as !== "json" || !(isRecord(value) || Array.isArray(value))) return false;
  return isBlank(value) ? null : JSON.stringify(value);
}

/** The flag says that nothing follows, unless the server's other flags contradict the profile's. */
function besideEndFlag(answer: Answer, spare: Token | undefined): Onward {
  if (signsOfMore(answer.fields) !== "certain") return { more: false, spare };
  return spare === undefined ? { more: true } : { next: spare };
}

/** The answer holds the token that fetched it, and nothing new. An inclusive key brings its own item. */
function isEcho(answer: Answer, step: TokenStep, more: boolean | undefined): boolean {
  const nothingNew = answer.items.length <= Number(isByKey(step));
  return nothingNew && more !== true && signsOfMore(answer.fields) !== "certain";
}

function withoutToken(answer: Answer, step: TokenStep, blank: boolean, opens: boolean): Onward {
  const sign = signsOfMore(answer.fields);
  if (sign === "certain") return { more: true };
  if (isByKey(step) && !blank) return answer.items.length === 0 ? { more: false } : {};
  if (blank) return { more: false };
  // The token may have moved, as from `nextCursor` to `meta.next_token`.
  const moved =
    sign === "likely" &&
    named(answer.fields, /^next/).some(({ value }) => typeof value === "string" && value);
  if (!opens) return moved ? {} : { more: false };
  // A path that has never held a token may be misspelt, or be another server's.
  return step.omittedAtEnd === true && !sign ? { more: false } : {};
}

function byToken(
  answer: Answer,
  profile: FullProfile,
  step: TokenStep,
  more: boolean | undefined,
  token: Token | undefined,
): Onward | Refusal {
  const next = tokenAt(answer, step.next, step);
  if (more === false)
    return besideEndFlag(answer, next === false ? undefined : (next ?? undefined));
  if (next === false) return unreadable(`"${step.next}" is not a usable token.`);
  if (next == null) {
    if (profile.more !== undefined) return { more };
    return withoutToken(answer, step, next === null, token === undefined);
  }
  if (next !== token || !isEcho(answer, step, more)) return { next };
  if (step.echoedAtEnd) return { more: false };
  // A token that never changes may also stand beside a window that was filtered empty.
  return answer.items.length === 0 ? { more: false, spare: next } : { next };
}

export const isMarkedCut = ({ fields }: Answer): boolean =>
  named(fields, TRUNCATED).some(({ value }) => booleanOf(value) ?? !isBlank(value));

/** These lead back, or to later changes, or are no token of the list's. */
const LEADS_ELSEWHERE = /prev|before|back|start(?!ingafter)|first|current|sync|delta|^offset$/;

/** The paths of the fields that may lead on. `token` fetched the answer, and may be echoed. */
export function tokenFieldsIn({ rest }: Answer, token: Token | undefined): string[] {
  return rest
    .filter(({ name, value, holder }) => {
      const mayLead = MAYBE_NEXT.test(name) || /^token$|cursor$|pagetoken$/.test(name);
      const isToken = NEXT.test(name) || (mayLead && !LEADS_ELSEWHERE.test(name));
      const isLive =
        typeof value === "number"
          ? value > 0
          : typeof value === "string" && !/^(?:0|-1|null|none|)$/i.test(value);
      return isToken && isLive && !holder.isRecord && String(value) !== String(token);
    })
    .map(({ path }) => quote(path, [], 60));
}

function byPosition(answer: Answer, by: string, flag: boolean | undefined, at: number): Onward {
  const count = answer.items.length;
  const certain = signsOfMore(answer.fields) === "certain";
  const cut = isMarkedCut(answer);
  const next = at + (by === "page" ? 1 : count);
  // An upstream may clamp the size, so only an empty page is the end, never a short one.
  if (count === 0 && !flag) return cut ? { next, more: true } : { more: certain };
  // A flag was worked out before the page was cut.
  if (flag === undefined || (cut && !flag)) return { next };
  return { next, more: flag || certain };
}

/** `token` fetched the answer. */
export function onward(answer: Answer, profile: FullProfile, token?: Token): Onward | Refusal {
  const { step, whole } = profile;
  if (answer.pastEnd) return { more: false };
  const flag = flagOf(answer, profile, token);
  if (flag !== undefined && typeof flag !== "boolean") {
    return unreadable(`"${profile.more ?? ""}" is neither true nor false.`);
  }
  if (step?.by === "token") return byToken(answer, profile, step, flag, token);
  if (step) return byPosition(answer, step.by, flag, Number(token));
  const sign = signsOfMore(answer.fields);
  return { more: sign === "certain" || (flag ?? (whole && !sign ? false : undefined)) };
}
