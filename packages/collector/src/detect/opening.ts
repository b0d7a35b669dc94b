// The first page of a detected walk, and the calls that turn guesses into evidence.
import type { Refusal } from "../pages.js";
import { heldAt } from "../profiles/ask.js";
import { firstNumber, UNKNOWN_FIRST } from "../profiles/first-number.js";
import { isUnrelated, raised, type Probe } from "../profiles/probes.js";
import type { Profile } from "../profiles/profile.js";
import type { ProfilePage } from "../profiles/read-page.js";
import { countOf } from "../profiles/signs.js";
import { probeOf, type Kept } from "../profiles/turn.js";
import type { Call } from "../read/protocol.js";
import * as advise from "./advice.js";
import { attemptOf, demanded, lowered, type Found } from "./attempt.js";
import { byKey } from "./by-key.js";
import { heldPosition, type Subject } from "./detect.js";

/** A first page, with the profile that read it. Only a list that could not be placed has none. */
type Opened = (ProfilePage & { readonly stranded?: boolean }) | Refusal;

const USUAL_SIZE = 100;
/** A larger page may pass the 10 MiB at which a stdio connection closes. */
const LARGEST_PAGE = 1000;
const LARGEST_LIMIT = 100_000;

const half = ({ items }: Found): number => Math.ceil(items.length / 2);

export async function open(
  call: Call,
  subject: Subject,
  kept: Kept,
  pageSize: number | undefined,
): Promise<Opened> {
  const { positions, size: limit } = subject.paging;
  const attempt = attemptOf(call, subject, kept);
  const probeFor = (profile: Profile): Probe => probeOf(call, subject, profile, 0, kept);
  const takesToken = positions.some(
    ({ style, type }) => style === "token" || (style === "offset" && type === "string"),
  );

  async function numbered(page: Found): Promise<Opened> {
    const { profile, items, size } = page;
    const position = positions.find(({ argument }) => argument === profile.step?.argument);
    const sent = countOf(
      position && (heldAt(subject.args, position.argument) ?? demanded(position)),
    );
    if (items.length === 0 && !page.more && sent !== 1 && position?.first !== 0) return page;
    const first = await firstNumber(probeFor(profile), page, sent, position?.first);
    if (typeof first === "object") return first;
    // Starting at 0 loses nothing on a server that counts from 1.
    const opening = await attempt(size, profile, first ?? 0);
    if (first !== undefined || (!opening.ok && opening.retryable)) return opening;
    return { ...(opening.ok && opening.items.length > 0 ? opening : page), ...UNKNOWN_FIRST };
  }

  /** No answer has shown a way on. That may be the end, a clamp, or a walk by key. */
  async function stepless(page: Found): Promise<Opened> {
    const count = page.items.length;
    const flagged = page.more === false;
    let known = page;
    if (limit && count > Number(!flagged) && !page.more && page.total !== count) {
      // At its own length, a flag that compares length and size turns true. A smaller page shows a
      // token that the last page lacks, and a total that is more than the page's length.
      const other = await attempt(flagged ? count : half(page), page.profile);
      if (other.ok ? other.profile.step : other.retryable) return other;
      const again = other.ok ? await attempt(page.size, other.profile) : page;
      if (again.ok) known = again;
      if (flagged && other.ok && other.more) known = { ...known, more: undefined };
    }
    if (known.more === false) {
      // An unknown argument has asked for a later page, or a token cannot be followed. Relay's last
      // page has a cursor by rule.
      const relay = known.profile.more?.endsWith("hasNextPage");
      const doubtful = known.late || (known.stranded && !relay);
      return doubtful ? { ...known, more: undefined, stranded: false } : known;
    }
    const keyed = await byKey(probeFor, positions, known);
    if (keyed) return keyed;

    const stuck = known.more === true || known.stranded;
    const advice = stuck
      ? advise.NO_STEP
      : takesToken
        ? advise.UNFILLED
        : limit
          ? advise.LIMIT_ONLY
          : advise.SILENT;
    if (!known.profile.size) return { ...known, advice };
    const raiseTo = limit?.most ?? LARGEST_LIMIT;
    const profile = { ...known.profile, size: { ...known.profile.size, raiseTo } };
    const whole = await raised(probeFor(profile), known, raiseTo);
    return whole.ok ? { ...whole, profile, advice } : whole;
  }

  const held = heldPosition(subject);
  const most = limit?.most ?? Infinity;
  const given = limit && (pageSize ?? countOf(heldAt(subject.args, limit.argument)));
  const wish = Math.min(given || Math.min(limit?.most ?? USUAL_SIZE, LARGEST_PAGE), most);
  const sized = Boolean(given) || limit?.required === true;

  let page = await attempt(sized ? wish : undefined);
  if (!page.ok && page.among)
    return { ok: true, items: [], advice: advise.among(page.among), raw: page.raw };
  if (held !== undefined) {
    if (!page.ok) return page;
    const { items, key, gaps, profile, raw } = page;
    return { ok: true, items, key, gaps, profile, raw, advice: advise.held(held) };
  }
  if (!page.ok) {
    if (limit && !isUnrelated(page) && (sized || page.cut))
      page = await lowered(attempt, wish, page);
  } else if (limit && !sized && (page.more !== false || page.numbering)) {
    const size = Math.min(Math.max(wish, page.items.length), most);
    const larger = await attempt(size, page.profile);
    page = larger.ok ? larger : await lowered(attempt, size, larger, page);
  }
  if (!page.ok) return page;
  if (page.numbering && takesToken && limit && page.items.length > 1) {
    // The tool may ignore a position and page by a token, which its last page lacks.
    const smaller = await attempt(half(page), page.profile);
    if (smaller.ok ? !smaller.numbering : smaller.retryable) return smaller;
  }
  const { step } = page.profile;
  return step?.by === "page" ? numbered(page) : step ? page : stepless(page);
}
