import { isRecord } from "@mcp-pagination/lib";
import type { PageRead, Refusal, Token } from "../pages.js";
import { unreadable } from "../read/refusal.js";
import type { Answer } from "./answer.js";
import type { Profile, Step } from "./profile.js";
import { booleanOf, countOf, signsOfMore } from "./signs.js";

/** `spare` is a token that stands beside a flag which says that nothing follows. */
export type Onward = Pick<PageRead, "next" | "more"> & { readonly spare?: Token | undefined };
export type TokenStep = Extract<Step, { by: "token" }>;

export const firstOf = (step: Step | undefined): number | undefined =>
  step && step.by !== "token" ? (step.first ?? Number(step.by === "page")) : undefined;

export const isBlank = (value: unknown): boolean =>
  value == null ||
  value === "" ||
  value === false ||
  (typeof value === "object" && Object.values(value).every(isBlank));

function flagOf(answer: Answer, { more, pages, step }: Profile, token?: Token): unknown {
  if (more === undefined) {
    const count =
      pages === undefined || step?.by !== "page" ? undefined : countOf(answer.at(pages));
    return count === undefined ? undefined : Number(token) - (firstOf(step) ?? 1) + 1 < count;
  }
  const value = answer.at(more.replace(/^[!?]/, ""));
  if (more.startsWith("?")) return value === undefined ? undefined : !isBlank(value) && value !== 0;
  const flag = booleanOf(value);
  return flag === undefined ? (value ?? undefined) : flag !== more.startsWith("!");
}

/** Null where the token is there but blank, and false where it is of no use. */
function tokenOf(
  answer: Answer,
  { next, as, end = [] }: TokenStep,
): Token | null | undefined | false {
  const value = answer.at(next);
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

function byToken(
  answer: Answer,
  profile: Profile,
  step: TokenStep,
  more?: boolean,
  token?: Token,
): Onward | Refusal {
  const count = answer.items.length;
  const sign = signsOfMore(answer.fields, count);
  const next = tokenOf(answer, step);
  const fromItem = step.next.startsWith("$last");
  if (more === false) {
    const spare = next === false || next === null ? undefined : next;
    if (sign !== "certain") return { more, spare };
    // The server's own flags contradict the profile's.
    return spare === undefined ? { more: true } : { next: spare };
  }
  if (next === false) return unreadable(`"${step.next}" is not a usable token.`);
  if (next != null) {
    // An inclusive key brings its own item once more.
    const echo = next === token && count <= Number(fromItem) && more !== true && sign !== "certain";
    if (!echo) return { next };
    return step.echoedAtEnd ? { more: false } : count === 0 ? {} : { next };
  }
  if (profile.more !== undefined) return { more };
  if (sign === "certain") return { more: true };
  if (fromItem && next === undefined) return count === 0 ? { more: false } : {};
  if (next === null || token !== undefined) return { more: false };
  // A path that has never held a token may be misspelt, or be another server's.
  return step.omittedAtEnd === true && !sign ? { more: false } : {};
}

/** What an answer says about the page after it. `token` fetched it. */
export function onward(answer: Answer, profile: Profile, token?: Token): Onward | Refusal {
  const { step, whole } = profile;
  const count = answer.items.length;
  const flag = flagOf(answer, profile, token);
  if (flag !== undefined && typeof flag !== "boolean") {
    return unreadable(`"${profile.more ?? ""}" is neither true nor false.`);
  }
  if (step?.by === "token") return byToken(answer, profile, step, flag, token);

  const sign = signsOfMore(answer.fields, count);
  if (!step) return { more: sign === "certain" || (flag ?? (whole && !sign ? false : undefined)) };
  // An upstream may clamp the size, so only an empty page is the end, never a short one.
  if (count === 0 && !flag) return { more: sign === "certain" };
  const more = flag === undefined ? undefined : flag || sign === "certain";
  return { next: Number(token) + (step.by === "page" ? 1 : count), more };
}

const POSITION = /(?:offset|skip|start_?at|page(?:_?number)?)$/i;

export function isByOffset({ step }: Profile, next: Token | undefined): boolean {
  if (step?.by !== "token") return true;
  if (step.byOffset !== undefined || step.next.startsWith("$last")) return step.byOffset === true;
  // Digits in a string are more often an opaque cursor, so there the argument's name decides.
  return typeof next === "number" || (/^\d+$/.test(String(next)) && POSITION.test(step.argument));
}
