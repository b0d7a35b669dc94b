// The first page of a walk, and the calls that settle how to read the rest. Whether to believe its
// end is the walk's question.
import type { PageRead, Refusal } from "../pages.js";
import type { FullProfile } from "../profiles/profile.js";
import type { ProfilePage } from "../read/read-page.js";
import * as advise from "./advice.js";
import type { Attempts, Found, Missed } from "./attempt.js";
import { byPosition, requiring } from "./positions.js";
import { sizedFirstPage } from "./size.js";
import { stepless } from "./stepless.js";
import { heldPosition, type Subject } from "./subject.js";
import { byUndeclaredToken } from "./trials.js";

/** A first page. Only one with several lists has no profile. */
export type Opened = PageRead & { readonly profile?: FullProfile };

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
