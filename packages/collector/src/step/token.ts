// The answer holds what fetches the next page: `nextCursor: "abc"`, or the last item's id.
import { isRecord } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Refusal, Token } from "../pages.js";
import { itemEnd } from "../profiles/paths.js";
import { flag, object, oneOf, oneOrMore, path } from "../profiles/schema.js";
import type { Answer } from "../read/answer.js";
import { isBlank, named, signsOfMore } from "../read/fields.js";
import { isMarkedCut, tokenFieldsIn, type Onward } from "../read/onward.js";
import { unreadable } from "../read/refusal.js";
import { tokenKind } from "../read/token-kind.js";
import type { Reply } from "../reply.js";
import * as stored from "../stored.js";
import { byKey, isByKey } from "./key.js";
import { endOf, orIssued, type Stepper } from "./stepper.js";
import { byTime } from "./time.js";
import type { Answered, Paging, Way } from "./way.js";

export interface TokenStep {
  readonly by: "token";
  readonly argument: string;
  /** Where the next token is. `path?name` is a query parameter of the URL at that path. */
  readonly next: string;
  /** The server leaves `next` out on the last page, so its absence on page 1 is an end signal. */
  readonly omittedAtEnd?: boolean;
  /** Whether the token is a position. By default a number is; set false for an id. */
  readonly byOffset?: boolean;
  /** The token or tokens that stand for the end, such as 0. */
  readonly end?: string | number | readonly (string | number)[];
  /** The end is a page that has nothing new and repeats the token. */
  readonly echoedAtEnd?: boolean;
  /** How the token is sent. "json" is for a token that is an object or an array. */
  readonly as?: "string" | "number" | "json";
  /** The argument that asks for what lies before a page, and where its value is. */
  readonly backward?: { readonly argument: string; readonly from: string };
}

/** Null where the token is there but blank, and false where it is of no use. */
function tokenAt(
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

function onward(
  step: TokenStep,
  { answer, profile, asked, flag: more }: Answered,
): Onward | Refusal {
  const { token } = asked;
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

/** A token led to `{ items: null }`, with no blank token or flag to say that this is the end. */
function isVoid(step: TokenStep, { answer, profile, asked }: Answered): boolean {
  if (isByKey(step) || asked.token === undefined || profile.more) return false;
  return answer.at(answer.path) === null && answer.at(step.next) === undefined;
}

function read(step: TokenStep, answered: Answered): Paging | Refusal {
  const { answer, profile, asked, page } = answered;
  const after = answer.pastEnd ? { more: false } : onward(step, answered);
  if ("ok" in after) return after;
  const wanted = asked.backward === true || asked.token === undefined;
  const previous = step.backward && wanted ? tokenAt(answer, step.backward.from, step) : undefined;
  return {
    ...after,
    ...tokenKind({ ...page, ...after }, step, asked),
    ...(isVoid(step, answered) && { shape: "other" }),
    byKey: isByKey(step),
    markedCut: isMarkedCut(answer),
    tokenFields: profile.more === undefined ? tokenFieldsIn(answer, asked.token) : [],
    previous: previous === false ? undefined : (previous ?? undefined),
    readAt: step.next,
  };
}

const State = z.object({
  token: z.optional(stored.token),
  /** The server's own token, where `token` is our correction of it. */
  issued: z.optional(stored.token),
});

/** Rows 0 to 19 and `next_offset: 21` would skip row 20. If offsets count from 1, a row comes twice. */
function corrected({ request, page, key, sent }: Reply): Token | undefined {
  const { next, byOffset, coverage } = page;
  const following = Number(request.token ?? 0) + sent.length;
  const tooHigh = String(next) === String(following + 1) && sent.length > 0;
  if (!tooHigh || !byOffset || !key || coverage) return undefined;
  return typeof next === "string" ? String(following) : following;
}

/** Sends back the token that the server gave. */
const stepper: Stepper<z.infer<typeof State>> = {
  name: "token",
  stored: State,
  start: () => ({}),
  request: ({ token }) => ({ requests: [{ token }] }),

  step(_, reply) {
    const { request, page } = reply;
    const { next, coverage } = page;
    if (next === undefined) return { state: {}, end: endOf(page) };
    const own = corrected(reply);
    // Only the contract promises that a token can be replayed.
    const varies = request.token !== undefined && next !== request.token;
    return {
      state: own === undefined ? { token: next } : { token: own, issued: next },
      eager: varies && coverage?.walk !== undefined,
    };
  },

  refused: orIssued,
};

export const byToken: Way<TokenStep> = {
  by: "token",
  fields: {
    next: path,
    omittedAtEnd: flag,
    echoedAtEnd: flag,
    byOffset: flag,
    end: z.optional(oneOrMore("a token", stored.token)),
    as: z.optional(oneOf("string", "number", "json")),
    backward: z.optional(object({ argument: path, from: path })),
  },
  steppers: [byKey, byTime, stepper],
  first: () => undefined,
  write: (step, { token, backward }) => [{ ...step, ...(backward && step.backward), value: token }],
  read,
  explain({ argument, next }) {
    const { end: item, field } = itemEnd(next) ?? {};
    return item
      ? `"${argument}" takes the ${item} item's "${field ?? ""}"`
      : `the answer has a token at "${next}", and "${argument}" takes one`;
  },
};
