// A walk by token may stop because of how we asked, and not because the list has ended.
import type { Probed } from "../detect/probe.js";
import type { Refusal } from "../pages.js";
import type { Ask } from "../profiles/ask.js";
import type { FullProfile } from "../profiles/profile.js";
import type { ProfilePage } from "../read/read-page.js";

/** Makes one call, and reads it. `received` items stand before the page. */
export type Once = (profile: FullProfile, ask: Ask, received: number) => Promise<Probed>;

async function leadsOn(
  once: Once,
  profile: FullProfile,
  length: number,
): Promise<boolean | Refusal> {
  if (!profile.size || length < 2) return false;
  const size = Math.ceil(length / 2);
  const page = await once(profile, { size }, 0);
  if (!page.ok || page.next === undefined) return !page.ok && page.retryable && page;
  const next = await once(profile, { token: page.next, size }, size);
  return next.ok ? next.items.length > 0 : next.retryable && next;
}

/** Page 2 is empty, so a guessed token may have been the wrong thing to send. A smaller page 1 tells. */
export async function unlessMisled(
  once: Once,
  page: ProfilePage,
  received: number,
): Promise<Probed> {
  if (page.items.length > 0 || page.more !== false || page.profile.more) return page;
  const led = await leadsOn(once, page.profile, received);
  return led === true ? page : led || { ...page, more: undefined, spare: undefined };
}

/** Pages of 20, 20 and 10 under `limit: 50`: the limit may bound the whole list. A larger one tells. */
export async function unlessBounded(
  once: Once,
  page: ProfilePage,
  { token, size }: Ask,
  received: number,
): Promise<Probed> {
  const { profile, items, next } = page;
  const atSize = received > 0 && received + items.length === size;
  if (next !== undefined || !atSize || !profile.size || page.total === size) return page;
  const wider = { ...profile, size: { ...profile.size, default: size * 100, bound: true } };
  const again = await once(wider, { token, size: size * 100 }, received);
  if (!again.ok) return again.code === "rate_limited" || again.code === "network" ? again : page;
  const goesOn = again.next !== undefined || again.items.length > items.length;
  return goesOn ? { ...again, repeated: true } : page;
}
