// Reads a tool by a profile, whoever made it. Page 1 settles the profile, which then travels with
// the walk, and every later page is one call.
import { canonicalJson } from "@mcp-pagination/lib";
import { NO_DEFINITION, UNUSED_SIZE } from "../detect/advice.js";
import { Attempts } from "../detect/attempt.js";
import { layoutsOf, refined } from "../detect/detect.js";
import { open, type Opened } from "../detect/opening.js";
import type { Call, Kept, Probed } from "../detect/probe.js";
import { lowerSize } from "../detect/size.js";
import { heldPosition, subjectOf } from "../detect/subject.js";
import { undeclaredIn } from "../detect/undeclared.js";
import type { PageRequest, Reading, Refusal } from "../pages.js";
import { argumentsFor, heldAt, withSize, type Arguments, type Ask } from "../profiles/ask.js";
import { firstOf, overlaid, type FullProfile, type Profile } from "../profiles/profile.js";
import { answerOf } from "../read/answer.js";
import { countOf } from "../read/fields.js";
import type { Output } from "../read/output.js";
import { readPage, type ProfilePage } from "../read/read-page.js";
import { USUAL_SIZE } from "../usual-size.js";
import { lateStart } from "./contract.js";
import { unlessBounded, unlessMisled, type Once } from "./last-token.js";

/** One tool call. */
export interface Target {
  readonly tool: string;
  readonly args: Arguments;
  readonly pageSize: number | undefined;
  /** The tool's entry in the catalog, where it can be had. */
  definition(signal: AbortSignal | undefined): Promise<unknown>;
}

function sizeWarning({ size = 0, items }: Opened, wish: number | undefined): string | undefined {
  if (wish === undefined) return undefined;
  if (size === 0 || items.length > size) return UNUSED_SIZE;
  return size < wish ? `The page size is ${size}, the most that works.` : undefined;
}

export class ProfiledTool {
  readonly #target: Target;
  readonly #given: Profile;
  readonly #kept: Kept;
  /** The latest profile, for a caller who does not pass it back. */
  #learnt: FullProfile | undefined;
  #firstLength: number | undefined;
  /** Page 1 claimed the end, and so showed no way on. */
  #endedAtOnce = false;

  constructor(target: Target, given: Profile, kept: Kept) {
    this.#target = target;
    this.#given = given;
    this.#kept = kept;
  }

  /** The profile by which to read this page. Undefined where the walk has yet to be opened. */
  profileFor({ profile, token, direct }: PageRequest): FullProfile | undefined {
    const given =
      this.#given.items === undefined ? undefined : overlaid({ items: "" }, this.#given);
    const isLater = token !== undefined || direct === true;
    const known =
      (profile as FullProfile | undefined) ?? (isLater ? (this.#learnt ?? given) : undefined);
    return known?.step || direct ? known : undefined;
  }

  async read(call: Call, request: PageRequest): Promise<Reading> {
    const known = this.profileFor(request);
    const later = known && (await this.#later(call, request, known));
    const page = later && !this.#hasOutgrown(later) ? later : await this.#first(call, request);
    if (!page.ok) return page;
    this.#learnt = page.profile;
    // The caller knows its own profile, so only one that has learnt something is handed back.
    const isGiven = canonicalJson(page.profile ?? null) === canonicalJson(this.#given);
    return isGiven ? { ...page, profile: undefined } : page;
  }

  /** The list has grown past its only page, so its way of paging can now be detected. */
  #hasOutgrown(page: Probed): boolean {
    if (!this.#endedAtOnce || !page.ok || page.profile.step) return false;
    return page.more === true && page.items.length > (this.#firstLength ?? 0);
  }

  async #first(call: Call, request: PageRequest): Promise<Opened | Refusal> {
    const { tool, args, pageSize } = this.#target;
    const definition = await this.#target.definition(request.signal);
    const subject = subjectOf(tool, args, definition, this.#given);
    const { step } = this.#given;
    if (step && heldPosition(subject) !== undefined) return lateStart(step.argument);
    this.#kept.expire();
    const page = await open(new Attempts(subject, call, this.#kept), request.pageSize ?? pageSize);
    if (page.ok || !page.retryable) this.#kept.clear();
    if (!page.ok) return page;
    this.#firstLength = page.items.length;
    this.#endedAtOnce = page.more === false && !page.profile?.step;
    const warning = sizeWarning(page, pageSize);
    const stuck = !page.profile?.step && page.more === true;
    const undeclared = undeclaredIn(args, definition);
    return {
      ...page,
      ...(undeclared && { undeclared }),
      ...(stuck && definition === undefined && { advice: NO_DEFINITION }),
      ...(warning && { warnings: [warning] }),
    };
  }

  #sizeFor({ pageSize, direct }: PageRequest, { size }: FullProfile): number | undefined {
    if (!size || size.bound) return size?.default;
    if (direct && pageSize !== undefined) return pageSize;
    const wish = pageSize ?? this.#target.pageSize;
    // Only a size that page 1 settled is known to be the largest that works.
    const most = size.default === this.#given.size?.default ? undefined : size.default;
    if (most !== undefined) return Math.min(wish ?? most, most);
    return wish ?? countOf(heldAt(this.#target.args, size.argument)) ?? size.default;
  }

  async #later(call: Call, request: PageRequest, known: FullProfile): Promise<Probed> {
    const { received = 0, backward, direct } = request;
    const size = this.#sizeFor(request, known);
    const ask = { token: request.token ?? firstOf(known.step), size, backward };
    const page = await this.#once(call, known, ask, received);
    if (page.ok) return direct ? page : this.#beforeEnd(call, page, ask, received);
    // Later items may be longer, so that a size which fitted the server's limit stops fitting.
    const smaller = page.cut && this.#sizeBelow(size, known, page);
    if (!smaller || (direct && request.pageSize !== undefined)) return page;
    const again = await this.#later(call, request, withSize(known, smaller));
    return again.ok ? { ...again, repeated: true } : again;
  }

  /** Where no size was sent, the server's own is that of page 1. */
  #sizeBelow(sent: number | undefined, known: FullProfile, refusal: Refusal): number | undefined {
    if (!known.size || known.step?.by === "page") return undefined;
    return lowerSize(sent ?? (this.#firstLength || USUAL_SIZE), refusal);
  }

  async #once(call: Call, known: FullProfile, ask: Ask, received: number): Promise<Probed> {
    const { tool, args } = this.#target;
    const output = await call(argumentsFor(args, known, ask));
    if ("ok" in output) return output;
    const asked = { ...ask, tool, args, received, stepGiven: Boolean(this.#given.step) };
    return readPage(output, this.#taught(known, output, ask, received), asked);
  }

  /** Page 1 may have been empty, and so have shown neither the list nor its key. */
  #taught(known: FullProfile, output: Output, { size }: Ask, received: number): FullProfile {
    const { tool, args } = this.#target;
    const given = this.#given;
    const blind = this.#firstLength === 0 && known.key === undefined;
    const paging = { positions: [], directions: [] };
    const lost = (blind || received === 0) && !answerOf(output, known);
    const [moved, other] = lost ? layoutsOf({ tool, args, given, paging }, output) : [];
    const shaped = moved && !other ? { ...known, ...moved } : known;
    const answer = answerOf(output, shaped);
    // Items that came with no key cannot be matched to those that come with one.
    const fixed = blind ? given : { key: known.key ?? null, ...given };
    return answer ? refined(shaped, answer, { tool, given: fixed }, size) : shaped;
  }

  #beforeEnd(call: Call, page: ProfilePage, ask: Ask, received: number): Promise<Probed> | Probed {
    if (page.numbering || page.byKey || ask.backward) return page;
    const once: Once = (...asked) => this.#once(call, ...asked);
    const second =
      received > 0 && received === (this.#firstLength ?? Math.min(received, ask.size ?? 0));
    return second && page.items.length === 0 && !this.#given.step
      ? unlessMisled(once, page, received)
      : unlessBounded(once, page, ask, received);
  }
}
