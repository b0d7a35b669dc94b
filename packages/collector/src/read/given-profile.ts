import { argumentsOf, sizeHeldIn } from "../detect/arguments.js";
import { UNUSED_SIZE } from "../detect/advice.js";
import type { PageRequest, Reading } from "../pages.js";
import { heldAt, withSize } from "../profiles/ask.js";
import { firstNumber, UNKNOWN_FIRST } from "../profiles/first-number.js";
import { firstOf } from "../profiles/onward.js";
import { beyondFlag, doubtingOffset, identities, raised } from "../profiles/probes.js";
import type { Probe, Probed } from "../profiles/probes.js";
import type { Profile } from "../profiles/profile.js";
import type { ProfilePage } from "../profiles/read-page.js";
import { countOf } from "../profiles/signs.js";
import { Kept, probeOf, suspecting, type Target } from "../profiles/turn.js";
import { isStart, lateStart, type Call, type Protocol } from "./protocol.js";

/** A first page that claims to be the last, where the claim may rest on its length alone. */
async function onlyPage(
  probe: Probe,
  page: ProfilePage,
  profile: Profile,
  usual?: number,
): Promise<Probed> {
  const { step, more } = profile;
  const { items, size, total } = page;
  const count = items.length;
  const full = count > 0 && count >= (size ?? usual ?? Infinity);
  if (page.more === undefined)
    return full && total === count ? { ...page, total: undefined } : page;
  if (page.more || step?.by !== "token" || page.capped) return page;

  // A filter on fields may have stripped the token. A smaller page shows whether one would come.
  const stripped = full && step.omittedAtEnd === true && more === undefined && total === undefined;
  // A flag or token that hangs on a full page is wrong under a clamp, and clamps are round.
  const clamped = !full && count > 0 && count % 5 === 0 && total !== count;
  if (size === undefined || !(stripped || clamped))
    return stripped ? { ...page, more: undefined } : page;
  const smaller = await probe(undefined, stripped ? Math.ceil(count / 2) : count);
  if (!smaller.ok && smaller.retryable) return smaller;
  const goesOn = smaller.ok && smaller.next !== undefined;
  if (stripped) return goesOn ? page : { ...page, more: undefined };
  return goesOn ? { ...smaller, profile: withSize(profile, count) } : page;
}

/** Reads a tool by the caller's profile. What page 1 teaches travels in the page's `profile`. */
export function profileProtocol(target: Target, own: Profile): Protocol {
  const { args, name } = target;
  const { step, size: slot } = own;
  const held = slot && heldAt(args, slot.argument);
  // A size that the caller spells as text stays text.
  const given: Profile =
    slot && typeof held === "string" ? { ...own, size: { as: "string", ...slot } } : own;
  const late = step && !isStart(heldAt(args, step.argument), firstOf(step));
  const peeked = new Kept();
  let learnt: Profile | undefined;
  let head: unknown[] = [];

  async function opening(
    call: Call,
    size: number | undefined,
    signal?: AbortSignal,
  ): Promise<Probed> {
    const probe = probeOf(call, target, given);
    if (step?.by === "page" && step.first === undefined) {
      const definition = await target.definition(signal);
      const page = argumentsOf(definition, {}).positions.find(
        (each) => each.argument === step.argument,
      );
      if (page && page.first !== 1) {
        const sent = page.required ? 1 : undefined;
        const bare = await probe(sent, size);
        const found = bare.ok ? await firstNumber(probe, bare, sent, page.first) : bare;
        if (typeof found === "object") return found;
        if (found === 1) return bare;
        if (found === undefined && bare.ok) return { ...bare, ...UNKNOWN_FIRST };
        const profile = { ...given, step: { ...step, first: 0 } };
        const zero = await probeOf(call, target, profile)(0, size);
        return zero.ok ? { ...zero, profile } : zero;
      }
    }
    let page = await probe(firstOf(step), size);
    const most = step ? undefined : given.size?.raiseTo;
    if (page.ok && most) page = await raised(probe, page, most);
    if (!page.ok || page.next !== undefined) return page;
    const unsized =
      page.size === undefined && (page.total === page.items.length || page.more === false);
    const usual = unsized ? sizeHeldIn(args, await target.definition(signal)) : undefined;
    return onlyPage(probe, page, given, usual);
  }

  async function read(call: Call, request: PageRequest): Promise<Reading> {
    const { token, received, pageSize, signal } = request;
    let profile = request.profile ?? (token === undefined ? undefined : learnt) ?? given;
    const wish = given.size && (pageSize ?? (held == null ? given.size.default : countOf(held)));
    const lowered =
      profile.size?.default === given.size?.default ? undefined : profile.size?.default;
    const size = wish ? Math.min(wish, lowered ?? wish) : undefined;
    const opens = token === undefined && !request.profile;
    let page = opens
      ? await opening(call, size, signal)
      : await probeOf(
          peeked.spending(call),
          target,
          profile,
          received,
        )(token ?? firstOf(profile.step), size);
    if (!page.ok) return page;
    if (opens) [learnt, head] = [page.profile, identities(page).slice(0, 1)];
    profile = page.profile ?? profile;
    page = await doubtingOffset(probeOf(call, target, profile), page, profile, received);
    if (!page.ok) return page;
    // Relay's last page has a cursor by rule.
    if (!/hasNextPage$/.test(given.more ?? "")) {
      page = await beyondFlag(
        probeOf(call, target, profile, received, peeked),
        page,
        head,
        page.items.length % 5 === 0,
      );
    }
    // The profile's author knows what its tokens are, unless one is plainly a count or a link.
    const plain = !page.byOffset && /^(?:\d\d+$|https?:)/.test(String(page.next));
    return plain ? suspecting(page, profile, name, received) : page;
  }

  return async (call, request, wish) => {
    if (late) return lateStart(step.argument);
    const page = await read(call, request);
    return page.ok && wish && !slot ? { ...page, warnings: [UNUSED_SIZE] } : page;
  };
}
