// A first answer that shows no way on. That may be the end, a clamp, or a walk by key.
import { isByPresence } from "../profiles/paths.js";
import type { Answer } from "../read/answer.js";
import { countOf } from "../read/fields.js";
import { NEXT } from "../read/words.js";
import * as advise from "./advice.js";
import type { Attempts, Found, Missed } from "./attempt.js";
import { totalsIn } from "./counts.js";
import { halved, LARGEST_LIMIT } from "./size.js";
import { liveTokens } from "./step.js";
import { takesToken, type Subject } from "./subject.js";
import { byKey, byUndeclaredOffset } from "./trials.js";

/** The answer shows that pages come before it. */
export const isLate = ({ fields }: Answer): boolean =>
  fields.some(({ name, value }) => {
    if (name.startsWith("hasprev")) return value === true;
    if (/^prev(?:ious)?(?:page)?(?:cursor|token)$/.test(name))
      return typeof value === "string" && !/^(?:0|-1|)$/.test(value);
    return /^(?:offset|skip|startat|(?:current)?page(?:number)?)$/.test(name) && Number(value) > 1;
  });

/** The answer holds a token for which the tool has no argument. */
export const isStranded = (answer: Answer): boolean =>
  liveTokens(answer).some(({ name }) => NEXT.test(name));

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
  const flagged = page.more === false && !isByPresence(profile.more);
  if (items.length <= Number(!flagged) || !mayReveal(attempts.subject, page)) return page;
  const other = await (flagged
    ? attempts.first({ size: items.length, total: profile.total })
    : halved(attempts, page));
  if (other.ok ? other.profile.step : other.retryable) return other;
  const again = other.ok ? await attempts.first({ size, total: other.profile.total }) : other;
  if (!other.ok || !again.ok) return page;
  return flagged && other.more ? { ...again, more: undefined } : withoutIdleToken(again, other);
}

/** A token that is blank even where items are known to follow says nothing about the end. */
function withoutIdleToken(page: Found, part: Found): Found {
  const { more, ...profile } = page.profile;
  const idle = isByPresence(more) && part.more === false && part.items.length < page.items.length;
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

export async function stepless(attempts: Attempts, first: Found): Promise<Found | Missed> {
  const page = await revealed(attempts, first);
  if (!page.ok || page.profile.step) return page;
  // A flag speaks of one direction only.
  const twoWay = attempts.subject.paging.directions.length > 1;
  const keyed = page.more === false && !twoWay ? undefined : await byKey(attempts, page);
  return keyed ?? (await byUndeclaredOffset(attempts, page)) ?? alone(attempts.subject, page);
}
