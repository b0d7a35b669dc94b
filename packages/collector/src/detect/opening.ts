// The first page of a detected walk, and the calls that turn guesses into evidence.
import { keyOf } from "../key.js";
import type { Refusal } from "../pages.js";
import { heldAt, place } from "../profiles/ask.js";
import { firstOf, type TokenStep } from "../profiles/onward.js";
import { firstNumber, identities, isUnrelated, lowerSize, raised, UNKNOWN_FIRST } from "../profiles/probes.js";
import type { Probe } from "../profiles/probes.js";
import type { Profile } from "../profiles/profile.js";
import { readProfilePage, type ProfilePage } from "../profiles/read-page.js";
import { countOf } from "../profiles/signs.js";
import { probeOf, type Kept, type Target } from "../profiles/turn.js";
import { valueAt } from "../path.js";
import { isCutShort, noPage } from "../read/output.js";
import type { Call } from "../read/protocol.js";
import { HOW_TO_READ_TABLES } from "../read/text-formats.js";
import type { Position } from "./arguments.js";
import { detect, heldPosition, type Subject } from "./detect.js";
import { ADVICE } from "./reasons.js";

/** A first page, with the profile that read it. Only a list that could not be placed has none. */
export type Opened = ProfilePage & { readonly stranded?: boolean };
type Attempt = (Opened & { readonly profile: Profile }) | (Refusal & { readonly cut?: boolean; readonly among?: string[] });
type Found = Extract<Attempt, { ok: true }>;

const USUAL_SIZE = 100;
/** A larger page may pass the 10 MiB at which a stdio connection closes. */
const LARGEST_PAGE = 1000;
const LARGEST_LIMIT = 100_000;

export class Opening {
  constructor(
    private readonly call: Call,
    private readonly subject: Subject & Target,
    private readonly kept: Kept,
  ) {}

  async open(pageSize: number | undefined): Promise<Opened | Refusal> {
    const { args, paging } = this.subject;
    const { size } = paging;
    const held = heldPosition(this.subject);
    const given = size && (pageSize ?? countOf(heldAt(args, size.argument)));
    const wish = Math.min(given || Math.min(size?.most ?? USUAL_SIZE, LARGEST_PAGE), size?.most ?? Infinity);

    let page = await this.attempt(given || size?.required ? wish : undefined);
    if (!page.ok && page.among) return { ok: true, items: [], advice: ADVICE.among(page.among), raw: page.raw };
    if (held !== undefined) {
      if (!page.ok) return page;
      const { items, key, gaps, profile, raw } = page;
      return { ok: true, items, key, gaps, profile, raw, advice: ADVICE.held(held) };
    }
    if (!page.ok && size && !isUnrelated(page) && (given || size.required || page.cut)) {
      page = await this.lowered(wish, page);
    }
    if (page.ok && size && page.size === undefined && (page.more !== false || page.numbering)) {
      const larger = Math.min(Math.max(wish, page.items.length), size.most ?? Infinity);
      const sized = await this.attempt(larger, page.profile);
      page = sized.ok ? sized : await this.lowered(larger, sized, page);
    }
    if (!page.ok) return page;
    const tokens = paging.positions.some(({ style, type }) => style === "token" || (style === "offset" && type === "string"));
    if (page.numbering && tokens && size && page.items.length > 1) {
      // The tool may ignore a position and page by a token, which its last page lacks.
      const smaller = await this.attempt(Math.ceil(page.items.length / 2), page.profile);
      if (smaller.ok ? !smaller.numbering : smaller.retryable) return smaller;
    }
    if (page.profile.step?.by === "page") return this.numbered(page);
    return page.profile.step ? page : this.stepless(page);
  }

  private probe(profile: Profile): Probe {
    return probeOf(this.call, this.subject, profile, 0, this.kept);
  }

  /** Asks for page 1, by its number once that is known, and detects afresh. */
  private async attempt(size: number | undefined, before?: Profile, first?: number): Promise<Attempt> {
    const { args, paging, formats } = this.subject;
    let sent = paging.size && size ? place(args, paging.size, size) : args;
    for (const position of heldPosition(this.subject) === undefined ? paging.positions : []) {
      const start = (position.argument === before?.step?.argument ? first : undefined) ?? demanded(position);
      if (position.required || position.style !== "key") sent = place(sent, position, start);
    }
    const output = await this.kept.keeping(this.call)(sent);
    if ("ok" in output) return output;
    const found = detect(this.subject, output, size, before);
    const advice = `No list was found in it. ${formats ? "Give a profile." : HOW_TO_READ_TABLES}`;
    if (found && !Array.isArray(found)) {
      const { step } = found.profile;
      const profile = step?.by === "page" && first !== undefined ? { ...found.profile, step: { ...step, first } } : found.profile;
      const page = readProfilePage(output, profile, { token: firstOf(profile.step), size, formats });
      if (page.ok) return { ...page, ...found, profile };
      return this.dropped({ ...page, raw: output.result });
    }
    const refusal = this.dropped({ ...noPage(output, advice), raw: output.result });
    return { ...refusal, cut: isCutShort(output), among: refusal.code === "unreadable" ? found : undefined };
  }

  private dropped(refusal: Refusal): Refusal {
    if (refusal.retryable) this.kept.forget(refusal);
    return refusal;
  }

  /** Tries ever smaller sizes. `bare` is the page that came with no size at all. */
  private async lowered(from: number, refusal: Refusal, bare?: Found): Promise<Attempt> {
    let latest = refusal;
    for (let size = lowerSize(from, latest); size; size = lowerSize(size, latest)) {
      // Only a call that has worked shows that the size is to blame for a server's error.
      if (isUnrelated(latest) && !(bare && latest.code === "source_failed")) return latest;
      if (bare && size < bare.items.length) break;
      const page = await this.attempt(size, bare?.profile);
      if (page.ok) return page;
      latest = page;
    }
    if (!bare) return refusal;
    if (latest.retryable) return latest;
    const own = bare.items.length > 0 ? await this.attempt(bare.items.length, bare.profile) : bare;
    return own.ok || own.retryable ? own : bare;
  }

  private async numbered(page: Found): Promise<Opened | Refusal> {
    const { step } = page.profile;
    const position = this.subject.paging.positions.find(({ argument }) => argument === step?.argument);
    const sent = position && demanded(position);
    if (step?.by !== "page" || (page.items.length === 0 && sent !== 1)) return page;
    const found = await firstNumber(this.probe(page.profile), page, typeof sent === "number" ? sent : undefined);
    if ("ok" in found) return found;
    // Starting at 0 loses nothing on a server that counts from 1.
    const opening = await this.attempt(page.size, page.profile, found.first ?? 0);
    if (!opening.ok) return opening;
    if (opening.items.length === 0 && page.items.length > 0) return { ...page, ...UNKNOWN_FIRST };
    return { ...opening, ...(found.first === undefined && UNKNOWN_FIRST) };
  }

  /** No answer has shown a way on. That may be the end, a clamp, or a walk by key. */
  private async stepless(page: Found): Promise<Opened | Refusal> {
    const { size, positions } = this.subject.paging;
    const count = page.items.length;
    const flagged = page.more === false;
    let known = page;
    if (size && count > Number(!flagged) && page.more !== true && page.total !== count) {
      // At its own length, a flag that compares length and size turns true. A smaller page shows a
      // token that the last page lacks, and a total that is more than the page's length.
      const other = await this.attempt(flagged ? count : Math.ceil(count / 2), page.profile);
      if (!other.ok && other.retryable) return other;
      if (other.ok && other.profile.step) return other;
      const again = other.ok ? await this.attempt(page.size, other.profile) : page;
      known = again.ok ? again : page;
      if (flagged && other.ok && other.more) known = { ...known, more: undefined };
    }
    if (known.more === false) return known;

    const byKey = await this.byKey(known);
    if (byKey) return byKey;
    const unfilled = positions.some(({ style }) => style === "token");
    const advice = known.more || known.stranded ? ADVICE.noStep : unfilled ? ADVICE.unfilled : size ? ADVICE.limitOnly : ADVICE.silent;
    if (!size || !known.profile.size) return { ...known, advice };
    const raiseTo = size.most ?? LARGEST_LIMIT;
    const profile = { ...known.profile, size: { ...known.profile.size, raiseTo } };
    const whole = await raised(this.probe(profile), known, raiseTo);
    if (!whole.ok) return whole;
    // The flag that came with a raised limit has to pass the same test.
    if (whole !== known && whole.more === false && whole.total !== whole.items.length) {
      const exact = await this.probe(profile)(undefined, whole.items.length);
      if (!exact.ok || exact.more) return { ...whole, more: undefined, profile, advice };
    }
    return { ...whole, profile, advice, stranded: whole === known && known.stranded };
  }

  /** Sends the key of the last item but one. If the last item comes first, the tool pages by key. */
  private async byKey(page: Found): Promise<Opened | Refusal | undefined> {
    const { items, key: [field] = [] } = page;
    const [before, last] = identities(page).slice(-2);
    for (const { style, argument, type, name } of this.subject.paging.positions) {
      const sorted = name === "searchafter" && Array.isArray(valueAt(items[0], "sort"));
      const token = sorted ? JSON.stringify(valueAt(items.at(-2), "sort")) : field && keyOf(items.at(-2), [field]);
      // An offset would pass the test too, while ids count from 1.
      if (token === undefined || (style !== "key" && Number(token) === items.length - 1)) continue;
      const as = sorted ? "json" : type === "string" || type === "number" ? type : undefined;
      const step: TokenStep = { by: "token", argument, next: `$last.${sorted ? "sort" : (field ?? "")}`, ...(as && { as }) };
      const next = await this.probe({ ...page.profile, step })(token, page.size);
      if (!next.ok && next.retryable) return next;
      const [one, two] = next.ok ? identities(next) : [];
      const inclusive = items.length > 2 && one === before && two === last;
      if (one !== last && !inclusive) continue;
      const profile = { ...page.profile, step: { ...step, ...(inclusive && { echoedAtEnd: true }) } };
      const opening = await this.probe(profile)(undefined, page.size);
      return opening.ok ? { ...opening, profile } : opening;
    }
    return undefined;
  }
}

/** What a position holds on page 1: nothing, unless the tool demands a value. */
function demanded({ required, style, first, type }: Position): string | number | undefined {
  if (!required) return undefined;
  return style === "page" ? (first ?? 1) : style === "offset" || type === "number" ? (first ?? 0) : "";
}
