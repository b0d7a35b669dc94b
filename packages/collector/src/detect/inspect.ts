import type { Gap } from "@mcp-pagination/contract";
import { isRoundEnd, isTotalTelling, refuseUnknown } from "@mcp-pagination/lib";
import type { PageRead, Signal } from "../pages.js";
import { heldAt, isStart, type Arguments } from "../profiles/ask.js";
import { parseProfile } from "../profiles/parse-profile.js";
import { firstOf, type FullProfile, type Profile } from "../profiles/profile.js";
import type { ProfileName } from "../profiles/vendors.js";
import { answerOf, type Answer } from "../read/answer.js";
import { claimsContract, readContractPage } from "../read/contract-page.js";
import { countOf, isBlank } from "../read/fields.js";
import { outputOf, type Output } from "../read/output.js";
import { readPage } from "../read/read-page.js";
import type { TextFormats } from "../text/layout.js";
import type { ToolDefinition } from "./arguments.js";
import { detect, type Several } from "./detect.js";
import { keyAmong } from "./key.js";
import { isLate, isStranded } from "./stepless.js";
import { propertiesOf } from "./properties.js";
import { heldPosition, subjectOf, type Subject } from "./subject.js";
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
  /** The server's warnings, and whatever it said that speaks against a whole list. */
  readonly notes: readonly string[];
  /** Where the result holds several lists, each of them. `items` is then empty. */
  readonly lists?: readonly { path: string; items: unknown[]; key?: readonly string[] }[];
  /** The profile that was detected. */
  readonly profile?: Profile | undefined;
}

export interface InspectOptions {
  readonly profile?: ProfileName | Profile | undefined;
  readonly formats?: TextFormats | undefined;
}

interface Place {
  /** How many items stand before the page, where that is known. */
  readonly before: number | undefined;
  /** The page shows a way on, or an end. */
  readonly goesOn: boolean;
  readonly ends: boolean;
}

const gapOf = ({ text }: Signal): Gap => ({ reason: "source_limit", detail: text });

function inspection(page: PageRead, { before, goesOn, ends }: Place): Inspection {
  const { items, key, total, signals = [], notes = [] } = page;
  const gaps = [...(page.gaps ?? []), ...signals.filter(({ known }) => known).map(gapOf)];
  const counted = total !== undefined && before !== undefined && total > before + items.length;
  const more = goesOn || counted || gaps.some(({ reason }) => reason === "source_limit");
  const clear = gaps.length + signals.length === 0 && !page.doubt && !page.shape;
  return {
    items,
    key,
    total,
    gaps,
    notes: [...new Set([...notes, ...signals.map(({ text }) => text)])],
    more,
    whole: before === 0 && ends && !more && clear,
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

/** The position that the call asked for, and the items that stand before it unless it is the first. */
function positionOf(
  { args }: Subject,
  { step }: FullProfile,
  size = NaN,
): [token?: number, skipped?: number] {
  const first = firstOf(step);
  if (!step || first === undefined) return [];
  const token = countOf(heldAt(args, step.argument)) ?? first;
  const skipped = (token - first) * (step.by === "page" ? size : 1);
  return skipped > 0 ? [token, skipped] : [token];
}

/** Page 1 is the second page where they count from 0. */
function mayBeSecond({ args, paging, given }: Subject, { step }: FullProfile): boolean {
  const numbered = step?.by === "page" && countOf(heldAt(args, step.argument)) === 1;
  return numbered && !given.step && paging.positions.every(({ first }) => first === undefined);
}

/** A round number may be a cap or, short of the size, a clamp that misled the flag. */
function isRound({ items: { length }, more, size = 0, total, suspectedCaps }: PageRead): boolean {
  if (more === false && length > 0 && length < size && length % 10 === 0) return true;
  return isRoundEnd(length, total, suspectedCaps);
}

/** A walk would challenge the other ends with one more call, so with none they are not believed. */
function showsEnd(page: PageRead, subject: Subject, profile: FullProfile): boolean {
  const {
    items: { length },
    size = subject.paging.size?.usual,
    total,
    spare,
  } = page;
  if (mayBeSecond(subject, profile) || isRound(page)) return false;
  if (page.more !== false) return total === length && isTotalTelling(length, length, size);
  // Relay's last page has a cursor by rule.
  return (
    spare === undefined || subject.given.more != null || /hasNextPage$/.test(profile.more ?? "")
  );
}

/** A file's text reads as lines too. They are a list only where the tool or the text says so. */
function isMereText(
  { format }: FullProfile,
  { tool, paging, given }: Subject,
  more: boolean,
): boolean {
  const weak = (format === "lines" || format === "records") && given.format === undefined;
  return weak && !more && paging.positions.length === 0 && !/list|search|find/i.test(tool);
}

/** On a tool that does not page, a bare `total` may be a sum of anything. */
const isVague = ({ total }: FullProfile, { paging, given }: Subject): boolean =>
  total === "total" && !given.total && paging.positions.length === 0 && !paging.size;

function several(output: Output, { lists }: Several, tool: string): Inspection {
  const found = lists.map((layout) => {
    const [path, items] = [String(layout.items), answerOf(output, layout)?.items ?? []];
    const key = keyAmong(items, `${tool} ${path}`);
    return { path, items, ...(key && { key: [key].flat() }) };
  });
  return { items: [], more: false, whole: false, gaps: [], notes: [], lists: found };
}

function inspectBy(
  profile: FullProfile,
  subject: Subject,
  output: Output,
  { size, resumes }: { size: number | undefined; resumes: boolean },
): Inspection | undefined {
  const { tool, args } = subject;
  const [token, skipped] = positionOf(subject, profile, size);
  const page = readPage(output, profile, { tool, args, token, size, received: skipped });
  const answer = page.ok && answerOf(output, profile);
  if (!page.ok || !answer) return undefined;
  const byToken = profile.step
    ? profile.step.by === "token" && page.next !== undefined
    : isStranded(answer);
  const goesOn = page.more ?? byToken;
  const vague = isVague(profile, subject) && !goesOn;
  const opens = !resumes && !showsEarlier(answer);
  const found = inspection(vague ? { ...page, total: undefined } : page, {
    before: opens ? 0 : skipped,
    goesOn,
    ends: !vague && showsEnd(page, subject, profile),
  });
  return isMereText(profile, subject, found.more) ? undefined : found;
}

function inspectForeign(
  output: Output,
  definition: ToolDefinition | undefined,
  args: Arguments,
  given: Profile,
): Inspection | undefined {
  const subject = subjectOf(definition?.name ?? "", args, definition, given);
  const limit = subject.paging.size;
  const size = limit && countOf(heldAt(args, limit.argument));
  const profile = detect(subject, output, { size });
  if (!profile || "lists" in profile) return profile && several(output, profile, subject.tool);
  const resumes = heldPosition(subject) !== undefined || mayResume(definition, args);
  const found = inspectBy(profile, subject, output, { size, resumes });
  return found && { ...found, profile };
}

function inspectContract(output: Output, args: Arguments): Inspection | undefined {
  const page = readContractPage(output, true);
  if (!page.ok) return undefined;
  const before = isStart(args.continuation) ? 0 : undefined;
  const ends = page.more === false && !page.byOffset;
  return inspection(page, { before, goesOn: page.next !== undefined, ends });
}

/** Reads one result of a tool, with no call. Undefined for an error, and for what is no list. */
export function inspectResult(
  definition: ToolDefinition | undefined,
  args: Readonly<Record<string, unknown>>,
  result: unknown,
  options: InspectOptions = {},
): Inspection | undefined {
  refuseUnknown("inspectResult", options, ["profile", "formats"]);
  const given = options.profile === undefined ? undefined : parseProfile(options.profile);
  const output = outputOf(result, options.formats);
  if ("ok" in output || output.isError) return undefined;
  if (!given && claimsContract(output)) return inspectContract(output, args);
  const found = inspectForeign(output, definition, args, given ?? {});
  return given && found ? { ...found, profile: undefined } : found;
}
