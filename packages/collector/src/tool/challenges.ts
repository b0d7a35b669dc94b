// Questions about an end that one answer cannot settle, and the few calls that do.
import type { Gap } from "@mcp-pagination/contract";
import { identities, isUnrelated, type Probed } from "../detect/probe.js";
import { lowerSize } from "../detect/size.js";
import type { PageRequest, Token } from "../pages.js";
import { withSize, type Ask } from "../profiles/ask.js";
import { firstOf, type FullProfile } from "../profiles/profile.js";
import type { ProfilePage } from "../read/read-page.js";

type Probe = (token: Token | undefined, size: number | undefined) => Promise<Probed>;

async function raised(probe: Probe, start: ProfilePage, most: number): Promise<Probed> {
  let page = start;
  for (let ceiling = most; page.size !== undefined && page.size < ceiling;) {
    if (page.items.length !== page.size || page.more === false) break;
    const size = Math.min(ceiling, page.size * 10);
    const larger = await probe(undefined, size);
    if (larger.ok && larger.items.length < page.items.length && larger.more === undefined) break;
    if (larger.ok) page = { ...larger, advice: start.advice };
    else if (larger.code === "rate_limited") return larger;
    else ceiling = lowerSize(size, larger) ?? 0;
  }
  return page;
}

async function doubtingOffset(probe: Probe, page: ProfilePage, received: number): Promise<Probed> {
  const { size, items, more, profile } = page;
  const atSize = !more && received > 0 && received + items.length === size;
  if (profile.step?.by !== "offset" || !atSize || size < 2) return page;
  const one = await probe((firstOf(profile.step) ?? 0) + 1, 1);
  if (!one.ok) return one.code === "rate_limited" || one.code === "network" ? one : page;
  return one.items.length === 0 && !one.more ? { ...page, doubt: "offset_paging" } : page;
}

async function beyondFlag(probe: Probe, page: ProfilePage): Promise<ProfilePage> {
  if (page.spare === undefined || page.items.length === 0) return page;
  const next = await probe(page.spare, page.size);
  const known = new Set(identities(page));
  const goesOn = next.ok ? identities(next).some((each) => !known.has(each)) : isUnrelated(next);
  if (goesOn) return { ...page, next: page.spare, more: undefined };
  return next.ok ? page : { ...page, more: undefined };
}

async function onlyPage(probe: Probe, page: ProfilePage): Promise<Probed> {
  const { items, size, total, profile } = page;
  const count = items.length;
  if (page.more !== false || page.numbering || page.capped || !profile.size || count === 0)
    return page;
  const omitting = profile.step?.by === "token" && profile.step.omittedAtEnd && !profile.more;
  const stripped = count >= (size ?? Infinity) && omitting && total === undefined;
  if (!stripped && (count >= (size ?? Infinity) || count % 5 !== 0 || total === count)) return page;
  const smaller = await probe(undefined, stripped ? Math.ceil(count / 2) : count);
  if (!smaller.ok) return smaller.retryable ? smaller : page;
  if (stripped) return smaller.next === undefined ? { ...page, more: undefined } : page;
  if (smaller.next !== undefined) return { ...smaller, profile: withSize(profile, count) };
  return smaller.more ? { ...page, more: undefined } : page;
}

function weighed(page: ProfilePage): ProfilePage {
  const { signals = [], next, items, size = 0, numbering, byKey } = page;
  const stepsPast = numbering?.by !== "offset" && !byKey && items.length < size;
  const counts = signals.filter(({ of }) => of === "fault" || next === undefined || stepsPast);
  const gaps = counts
    .filter(({ known }) => known)
    .map(({ text }): Gap => ({ reason: "source_limit", detail: text }));
  const doubt = counts.length > 0 || page.shape === "other" ? "no_end_signal" : undefined;
  return { ...page, gaps: [...(page.gaps ?? []), ...gaps], doubt: page.doubt ?? doubt };
}

export async function challenged(
  start: ProfilePage,
  { received = 0 }: PageRequest,
  opens: boolean,
  once: (profile: FullProfile, ask: Ask) => Promise<Probed>,
): Promise<Probed> {
  const probe: Probe = (token, size) => once(start.profile, { token, size });
  let page: Probed = opens && start.raiseTo ? await raised(probe, start, start.raiseTo) : start;
  if (page.ok && opens && page.spare === undefined) page = await onlyPage(probe, page);
  if (page.ok) page = await doubtingOffset(probe, page, received);
  return page.ok ? weighed(await beyondFlag(probe, page)) : page;
}
