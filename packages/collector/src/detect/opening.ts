// The first page of a walk, and the calls that settle how to read the rest. Whether to believe its
// end is the walk's question.
import type { PageRead, Refusal } from "../pages.js";
import { heldAt } from "../profiles/ask.js";
import type { FullProfile } from "../profiles/profile.js";
import type { Answer } from "../read/answer.js";
import { countOf } from "../read/fields.js";
import type { ProfilePage } from "../read/read-page.js";
import { NEXT } from "../read/words.js";
import * as advise from "./advice.js";
import { demanded, type Attempts, type Found, type Missed } from "./attempt.js";
import { totalsIn } from "./counts.js";
import { firstNumber } from "./first-number.js";
import { LARGEST_LIMIT, sizedFirstPage } from "./size.js";
import { liveTokens } from "./step.js";
import { heldPosition, type Subject } from "./subject.js";
import { byKey, byUndeclaredToken } from "./trials.js";

/** A first page. Only one with several lists has no profile. */
export type Opened = PageRead & { readonly profile?: FullProfile };

/** The answer shows that pages come before it. */
export const isLate = ({ fields }: Answer): boolean =>
  fields.some(({ name, value }) =>
    name.startsWith("hasprev")
      ? value === true
      : /^(?:offset|skip|startat|(?:current)?page(?:number)?)$/.test(name) && Number(value) > 1,
  );

/** The answer holds a token for which the tool has no argument. */
export const isStranded = (answer: Answer): boolean =>
  liveTokens(answer).some(({ name }) => NEXT.test(name));

const takesToken = ({ paging, given }: Subject): boolean =>
  !given.step &&
  paging.positions.some(
    ({ style, type }) => style === "token" || (style === "offset" && type === "string"),
  );

const smaller = (attempts: Attempts, { items, profile }: Found): Promise<Found | Missed> =>
  attempts.first({ size: Math.ceil(items.length / 2), total: profile.total });

async function numbered(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { args, paging, given } = attempts.subject;
  const { profile, items, size } = page;
  const position = paging.positions.find(({ argument }) => argument === profile.step?.argument);
  if (!position || (given.step && (position.first === 1 || "first" in given.step))) return page;
  const sent = countOf(heldAt(args, position.argument) ?? demanded(position));
  if (items.length === 0 && !page.more && sent !== 1 && position.first !== 0) return page;
  const first = await firstNumber(attempts.probe(profile), page, sent, position.first);
  if (typeof first === "object") return first;
  // Starting at 0 loses nothing on a server that counts from 1.
  const opening = await attempts.first({ size, total: profile.total, first: first ?? 0 });
  return first === undefined ? unnumbered(opening, page) : opening;
}

function unnumbered(fromZero: Found | Missed, page: Found): Found | Missed {
  if (!fromZero.ok && fromZero.retryable) return fromZero;
  const better = fromZero.ok && fromZero.items.length > 0 ? fromZero : page;
  return { ...better, doubt: "offset_paging", advice: advise.UNKNOWN_FIRST };
}

function mayReveal(subject: Subject, { items, answer, profile, more, total }: Found): boolean {
  const mayCount = totalsIn(answer, profile).some(({ value }) => countOf(value) === items.length);
  const mayShow = takesToken(subject) || subject.paging.open !== undefined || mayCount;
  return mayShow && profile.size !== undefined && !more && total !== items.length;
}

/**
 * A smaller page shows a token that the last page lacks, and a total that is no page's length. A flag
 * that compares length and size turns true at the page's own length, and brings its token.
 */
async function revealed(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { items, profile, size } = page;
  const flagged = page.more === false && !profile.more?.startsWith("?");
  if (items.length <= Number(!flagged) || !mayReveal(attempts.subject, page)) return page;
  const other = await (flagged
    ? attempts.first({ size: items.length, total: profile.total })
    : smaller(attempts, page));
  if (other.ok ? other.profile.step : other.retryable) return other;
  const again = other.ok ? await attempts.first({ size, total: other.profile.total }) : other;
  if (!other.ok || !again.ok) return page;
  return flagged && other.more ? { ...again, more: undefined } : withoutIdleToken(again, other);
}

/** A token that is blank even where items are known to follow says nothing about the end. */
function withoutIdleToken(page: Found, part: Found): Found {
  const { more, ...profile } = page.profile;
  const idle =
    more?.startsWith("?") && part.more === false && part.items.length < page.items.length;
  return idle ? { ...page, profile, more: undefined } : page;
}

function adviceFor(subject: Subject, page: Found, stuck: boolean): string | undefined {
  const { query, size } = subject.paging;
  const { length } = page.items;
  const capped =
    stuck ||
    (page.total ?? 0) > length ||
    page.signals?.length ||
    (length > 0 && length % 50 === 0);
  if (query && capped) return advise.QUERY[query];
  if (stuck && (!size || takesToken(subject))) return advise.NO_STEP;
  if (takesToken(subject)) return advise.UNFILLED;
  return size && advise.LIMIT_ONLY;
}

function moreAfter({ answer, profile, more }: Found): boolean | undefined {
  const stranded = isStranded(answer);
  if (more !== false) return more ?? ((stranded && !profile.whole) || undefined);
  // Relay's last page has a cursor by rule.
  const doubtful = isLate(answer) || (stranded && !profile.more?.endsWith("hasNextPage"));
  return doubtful ? undefined : false;
}

/** No call has shown a way on, so only a larger limit can bring more. */
function alone(subject: Subject, found: Found): Found {
  const more = moreAfter(found);
  const page = { ...found, more, advice: adviceFor(subject, found, more === true) };
  const { size } = page.profile;
  if (!size || subject.given.size) return page;
  const raiseTo = subject.paging.size?.most ?? LARGEST_LIMIT;
  return { ...page, raiseTo, profile: { ...page.profile, size: { ...size, raiseTo } } };
}

/** No answer has shown a way on. That may be the end, a clamp, or a walk by key. */
async function stepless(attempts: Attempts, first: Found): Promise<Found | Missed> {
  const page = await revealed(attempts, first);
  if (!page.ok || page.profile.step) return page;
  // A flag speaks of one direction only.
  const twoWay = attempts.subject.paging.directions.length > 1;
  const keyed = page.more === false && !twoWay ? undefined : await byKey(attempts, page);
  return keyed ?? alone(attempts.subject, page);
}

function requiring(subject: Subject, argument: string | undefined): Subject {
  const positions = subject.paging.positions.map((each) =>
    each.argument === argument ? { ...each, required: true } : each,
  );
  return { ...subject, paging: { ...subject.paging, positions } };
}

/** Some tools list nothing unless both the position and the size are sent. */
async function withPosition(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { subject } = attempts;
  attempts.subject = requiring(subject, page.profile.step?.argument);
  const full = await attempts.first({ size: page.size });
  if (full.ok ? full.items.length > 0 : full.retryable) return full;
  attempts.subject = subject;
  return page;
}

/** With no definition to say so, only a refusal shows that a profile's page number is required. */
async function firstPage(
  attempts: Attempts,
  pageSize: number | undefined,
): Promise<Found | Missed> {
  const { given, paging } = attempts.subject;
  const page = await sizedFirstPage(attempts, pageSize);
  const leftOut = given.step?.by === "page" && paging.positions[0]?.required === false;
  if (page.ok || !leftOut || page.code === "rate_limited") return page;
  attempts.subject = requiring(attempts.subject, given.step.argument);
  return sizedFirstPage(attempts, pageSize);
}

async function byPosition(attempts: Attempts, first: Found): Promise<Found | Missed> {
  const page =
    first.items.length === 0 && !first.more ? await withPosition(attempts, first) : first;
  if (page.ok && takesToken(attempts.subject) && page.profile.size && page.items.length > 1) {
    // The tool may ignore a position and page by a token, which its last page lacks.
    const other = await smaller(attempts, page);
    if (other.ok ? !other.numbering : other.retryable) return other;
  }
  if (!page.ok || page.profile.step?.by !== "page") return page;
  return numbered(attempts, page);
}

async function stepped(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { step } = page.profile;
  if (!step) return stepless(attempts, page);
  if (step.by !== "token") return byPosition(attempts, page);
  const earlier = page.answer.fields.some(
    ({ name, value }) => name.startsWith("hasprev") && value === true,
  );
  if (earlier && !step.backward)
    return { ...page, doubt: "no_end_signal", advice: advise.STARTS_LATE };
  return byUndeclaredToken(attempts, page, step);
}

/** What page 1 showed of a token stays in the profile, which is trusted when it is passed back. */
function withKind({ profile, recheck }: ProfilePage, { given }: Subject): FullProfile {
  const { step } = profile;
  return step?.by === "token" && recheck && !given.step
    ? { ...profile, step: { ...step, byOffset: true } }
    : profile;
}

export async function open(
  attempts: Attempts,
  pageSize: number | undefined,
): Promise<Opened | Refusal> {
  const held = heldPosition(attempts.subject);
  const first = held === undefined ? await firstPage(attempts, pageSize) : await attempts.first({});
  if (!first.ok) {
    const { lists, raw } = first;
    return lists ? { ok: true, items: [], lists, advice: advise.among(lists), raw } : first;
  }
  if (held !== undefined) {
    const { items, key, gaps, signals, notes, profile, raw } = first;
    return { ok: true, items, key, gaps, signals, notes, profile, raw, advice: advise.held(held) };
  }
  const found = await stepped(attempts, first);
  if (!found.ok) return found;
  const { answer, ...page } = found;
  const probed = [...attempts.seen].filter(
    (items) => items !== (page.sent ?? page.items) && items.length > 0,
  );
  return {
    ...page,
    profile: withKind(page, attempts.subject),
    probed,
    ...(page.query && { advice: page.advice ?? advise.TIES }),
  };
}
