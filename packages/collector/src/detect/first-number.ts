// Whether a tool's pages count from 0 or from 1.
import { byPageZero, canonicalJson, FEW_ITEMS, type PageGlimpse } from "@mcp-pagination/lib";
import type { Refusal } from "../pages.js";
import type { ProfilePage } from "../read/read-page.js";
import { identities, isUnrelated, type Probe, type Probed } from "./probe.js";

/** Undefined where there is no telling. */
type First = 0 | 1 | undefined;

const same = (a: unknown[], b: unknown[]): boolean => canonicalJson(a) === canonicalJson(b);
const idsOf = (page: Probed): unknown[] => (page.ok ? identities(page) : []);

/** A window that was filtered empty looks like any other such. */
const isHollow = ({ items, more }: ProfilePage): boolean => items.length === 0 && more === true;

const isTwin = (page: ProfilePage, other: ProfilePage): boolean =>
  same(identities(page), identities(other)) && page.more === other.more && !isHollow(page);

/** Whether `one` may be the opening page again. With no page number, some tools send all the items. */
function resembles(opening: ProfilePage, one: Probed): boolean {
  const [head, atOne] = [identities(opening), idsOf(one)];
  if (!same(head, atOne) && !head.some((each) => atOne.includes(each))) return false;
  return !one.ok || one.more === opening.more || opening.more === false;
}

const glimpse = (page: Probed): PageGlimpse => ({
  ids: idsOf(page),
  more: page.ok ? page.more : undefined,
});

/** The two answers are one page, long enough that no change between the calls could explain it. */
const isUnchanged = (page: ProfilePage, other: Probed): boolean =>
  other.ok && page.items.length > FEW_ITEMS && same(page.items, other.items);

/** Where no page number gave the same as page 1: that pages count from 1, or else the opening anew. */
async function confirmTwins(
  probe: Probe,
  start: ProfilePage,
  one: ProfilePage,
  stated: number | undefined,
): Promise<1 | Probed> {
  const { items, more, size } = start;
  if (isUnchanged(start, one) || stated === 1 || more === false || items.length === 0) return 1;
  // Had the items moved on to page 1, they would now be gone from the opening.
  const again = await probe(undefined, size, true);
  return again.ok && isTwin(again, one) ? 1 : again;
}

/** Where page `sent` opened the walk, and pages 0 and 1 suggest that they count from 1. */
async function confirmOne(
  probe: Probe,
  start: ProfilePage,
  sent: number,
  [zero, one]: readonly [Probed, Probed],
): Promise<First | Refusal> {
  if (idsOf(zero).length === 0) return sent === 0 && isHollow(start) ? undefined : 1;
  if (zero.ok && isUnchanged(zero, one)) return 1;
  // With no opening to compare, make sure that the list did not shift between the two answers.
  const again = await probe(sent, start.size, true);
  if (!again.ok) return again;
  return resembles(again, start) ? 1 : undefined;
}

async function byZero(
  probe: Probe,
  opening: ProfilePage,
  one: Probed,
  sent: number | undefined,
): Promise<First | Refusal> {
  const zero = sent === 0 ? opening : await probe(0, opening.size);
  if (!zero.ok && isUnrelated(zero)) return zero;
  const first = byPageZero(glimpse(zero), glimpse(one));
  if (first !== 1) return first;
  if (sent !== undefined) return confirmOne(probe, opening, sent, [zero, one]);
  return resembles(opening, one) ? 1 : undefined;
}

const holdsOneRow = ({ items, size, more, total = 0 }: ProfilePage): boolean =>
  items.length === 1 && (size === 1 || more === true || total > 1);

/** One change turns such a page into the next, so pages 0 and 1 that look alike show nothing. */
async function byOneRow(probe: Probe, start: ProfilePage, one: Probed): Promise<First | Refusal> {
  const zero = await probe(0, start.size);
  if (!zero.ok && isUnrelated(zero)) return zero;
  const first = byPageZero(glimpse(zero), glimpse(one));
  return first === 1 && (idsOf(zero).length > 0 || !resembles(start, one)) ? undefined : first;
}

/** `start` was asked for with no page number, or with `sent`. `stated` is what the definition says. */
export async function firstNumber(
  probe: Probe,
  start: ProfilePage,
  sent: number | undefined,
  stated: number | undefined,
): Promise<First | Refusal> {
  const one = sent === 1 ? start : await probe(1, start.size);
  if (!one.ok && one.retryable) return one;
  if (stated !== 1 && holdsOneRow(start)) return byOneRow(probe, start, one);
  const twins = sent === undefined && stated !== 0 && one.ok && isTwin(start, one);
  const opening = twins ? await confirmTwins(probe, start, one, stated) : start;
  return opening === 1 || !opening.ok ? opening : byZero(probe, opening, one, sent);
}
