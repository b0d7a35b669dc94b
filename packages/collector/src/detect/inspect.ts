import type { Gap } from "@mcp-pagination/contract";
import { refuseUnknown } from "@mcp-pagination/lib";
import type { PageRead } from "../pages.js";
import { answerOf, type Answer } from "../profiles/answer.js";
import { heldAt } from "../profiles/ask.js";
import type { ProfileName } from "../profiles/built-in.js";
import { notesOf } from "../profiles/notes.js";
import { firstOf, isBlank } from "../profiles/onward.js";
import { parseProfile } from "../profiles/parse-profile.js";
import type { Profile } from "../profiles/profile.js";
import { readProfilePage } from "../profiles/read-page.js";
import { countOf, fieldsOf, signsOfMore } from "../profiles/signs.js";
import { TOTAL } from "../profiles/words.js";
import { claimsContract, readContractPage } from "../read/contract-page.js";
import { outputOf, type Output } from "../read/output.js";
import { isStart, type Arguments } from "../read/protocol.js";
import type { TextFormats } from "../read/text-formats.js";
import { argumentsOf, type ToolDefinition } from "./arguments.js";
import { detect, heldPosition, isLate } from "./detect.js";
import { propertiesOf } from "./properties.js";
import { NESTS, SAYS_PAGING, SAYS_TOKEN, SIZES } from "./words.js";

/** What one result shows. Where neither `more` nor `whole` is true, there is no telling. */
export interface Inspection {
  readonly items: unknown[];
  readonly key?: readonly string[] | undefined;
  readonly total?: number | undefined;
  /** The result shows that more exists after these items. */
  readonly more: boolean;
  /** It is a first page that shows its end, and admits no gap. */
  readonly whole: boolean;
  readonly gaps: readonly Gap[];
  /** The profile that was detected. */
  readonly profile?: Profile | undefined;
}

export interface InspectOptions {
  readonly profile?: ProfileName | Profile | undefined;
  readonly formats?: TextFormats | undefined;
}

/** `before` is how many items stand before the page, where that is known. */
function inspection(
  page: PageRead,
  before: number | undefined,
  shown: boolean,
  ended: boolean,
): Inspection {
  const { items, key, total, gaps = [] } = page;
  const counted = total !== undefined && before !== undefined && total > before + items.length;
  const more = shown || counted || gaps.some(({ reason }) => reason === "source_limit");
  return {
    items,
    key,
    total,
    gaps,
    more,
    whole: before === 0 && ended && !more && gaps.length === 0,
  };
}

const MAY_RESUME =
  /cursor|token|after|before|next|resume|continu|marker|bookmark|offset|skip|page(?!s|_?(?:size|len|limit|id))|^start|^from$/i;

/** With no call to test it, any argument that might hold a position counts as one. */
function mayResume(definition: ToolDefinition | undefined, args: Arguments): boolean {
  return propertiesOf(definition ?? {}, args).some(({ name, text, held }) => {
    if (isStart(held, 0) || (/page/.test(name) && isStart(held, 1))) return false;
    if (SIZES.some((list) => list.test(name)) || (NESTS.test(name) && typeof held === "object"))
      return false;
    return MAY_RESUME.test(name) || SAYS_TOKEN.test(text) || SAYS_PAGING.test(text);
  });
}

const showsEarlier = (answer: Answer): boolean =>
  isLate(answer) ||
  answer.fields.some(
    ({ name, value }) => name.startsWith("prev") && !isBlank(value) && value !== 0,
  );

/** A server may say in its text what its structured content leaves out. */
function textShowsMore(output: Output, count: number): boolean {
  const lastLines = output.prose().map((text) => text.split("\n").slice(-3).join("\n"));
  const said = fieldsOf(notesOf([], lastLines), "").filter(({ name }) => name !== "total");
  const counted = lastLines.some(
    (text) => Number(/\bshowing [\w ]{1,20} of (\d+)/i.exec(text)?.[1]) > count,
  );
  const stated = output.structured === undefined ? [] : fieldsOf(output.parsed()[0], "");
  const fields = [...said, ...stated.filter(({ name }) => !TOTAL.test(name))];
  return counted || signsOfMore(fields, count) !== undefined;
}

/** Reads one result of a tool, with no call. Undefined for an error, and for what is no list. */
export function inspectResult(
  definition: ToolDefinition | undefined,
  args: Readonly<Record<string, unknown>>,
  result: unknown,
  options: InspectOptions = {},
): Inspection | undefined {
  refuseUnknown("inspectResult", options, ["profile", "formats"]);
  const { formats } = options;
  const given = options.profile === undefined ? undefined : parseProfile(options.profile);
  const output = outputOf(result);
  if ("ok" in output || output.isError) return undefined;
  if (!given && claimsContract(output)) {
    const page = readContractPage(output, true);
    const before = isStart(args.continuation) ? 0 : undefined;
    const proved = page.ok && page.more === false && !page.byOffset;
    return page.ok ? inspection(page, before, page.next !== undefined, proved) : undefined;
  }

  const paging = argumentsOf(definition, args);
  const subject = { name: definition?.name ?? "", args, formats, paging };
  const limit = given?.size ?? paging.size;
  const size = limit && countOf(heldAt(args, limit.argument));
  const found = given ? { profile: given, stranded: false } : detect(subject, output, size);
  if (!found || Array.isArray(found)) return undefined;
  const { profile, stranded } = found;
  const { step } = profile;
  const held = step && heldAt(args, step.argument);
  const first = firstOf(step);
  const token = first === undefined ? undefined : (countOf(held) ?? first);
  const page = readProfilePage(output, profile, { token, size, formats });
  if (!page.ok) return undefined;

  const count = page.items.length;
  // Page 1 is the second page where they count from 0.
  const stated = paging.positions.find(({ argument }) => argument === step?.argument)?.first;
  const unsure = !given && step?.by === "page" && stated === undefined && countOf(held) === 1;
  const answer = answerOf(output, profile, formats);
  const late = (answer && showsEarlier(answer)) ?? false;
  const opens =
    isStart(held, first) &&
    heldPosition(subject) === undefined &&
    !late &&
    !mayResume(definition, args);
  const skipped = opens
    ? 0
    : token === undefined || token === first
      ? undefined
      : (token - (first ?? 0)) * (step?.by === "page" ? (size ?? NaN) : 1);
  const before = Number.isNaN(skipped) ? undefined : skipped;
  const shown =
    (page.more ?? (stranded || (step?.by === "token" && page.next !== undefined))) ||
    textShowsMore(output, count);
  // With no call to spare, a round number short of the size may be a clamp that misled the flag.
  const clamped = size !== undefined && count > 0 && count < size && count % 10 === 0;
  const full = count >= (size ?? paging.size?.usual ?? Infinity);
  const ended =
    page.more === false
      ? !clamped &&
        (given !== undefined || page.spare === undefined || /hasNextPage$/.test(profile.more ?? ""))
      : page.total === count && !full;
  // On a tool that does not page, a bare `total` may be a sum of anything.
  const vague =
    !given && paging.positions.length === 0 && !limit && profile.total === "total" && !shown;
  const read = vague ? { ...page, total: undefined } : page;
  return {
    ...inspection(read, before, shown, ended && !unsure && !vague),
    ...(!given && { profile }),
  };
}
