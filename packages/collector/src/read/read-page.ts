// The one reader: an answer and a profile, whoever made it, give a page.
import { parsePage, type Coverage, type Gap } from "@mcp-pagination/contract";
import { isRecord } from "@mcp-pagination/lib";
import { upstreamError } from "../client/error-text.js";
import { keyOf } from "../key.js";
import type { PageRead, Refusal } from "../pages.js";
import { valueAt } from "../path.js";
import { isPlaceholder, type Asked } from "../profiles/ask.js";
import { flagPath } from "../profiles/paths.js";
import type { Condition, FullProfile } from "../profiles/profile.js";
import { suspectedCaps } from "../profiles/vendors.js";
import { wayOf } from "../step/index.js";
import type { Paging } from "../step/way.js";
import { answerOf, type Answer } from "./answer.js";
import { claimsOf } from "./contract-page.js";
import { errorBeside } from "./error-beside.js";
import { countOf, joined } from "./fields.js";
import { textFormatOf } from "./locate.js";
import { flagOf, onlyPage } from "./onward.js";
import { noPage, pick, type NoPage, type Output } from "./output.js";
import { signalsIn } from "./signals.js";
import { statusOf } from "./status.js";

export type ProfilePage = PageRead & { readonly profile: FullProfile };

function holds(at: (path: string) => unknown, condition: Condition | undefined): boolean {
  if (condition === undefined) return false;
  if (typeof condition !== "string") return at(condition.path) === condition.equals;
  const found = at(condition);
  return Array.isArray(found) ? found.length > 0 : Boolean(found);
}

/** What a page of the contract admits still holds where a profile reads it. */
function coverageIn(value: unknown): Coverage | undefined {
  if (!isRecord(value) || !isRecord(value.coverage)) return undefined;
  const parsed = parsePage({ ...value, items: [] });
  return parsed.ok ? parsed.page.coverage : undefined;
}

function expectation({ format, root = "", items }: FullProfile): string {
  if (format && format !== "json") return `The profile expects a list in the format "${format}".`;
  const where = [items].flat().map((path) => joined(root, path));
  return `The profile expects one array at "${where.join('" or "')}".`;
}

export function tellsApart(items: readonly unknown[], fields: readonly string[]): boolean {
  const keys = new Set(items.map((item) => keyOf(item, fields)));
  return keys.size === items.length && !keys.has(undefined);
}

function keyIn(items: unknown[], { key }: FullProfile): string[] | undefined {
  if (key === undefined) return undefined;
  return [key].flat().map((field) => {
    if (!field.includes("|")) return field;
    const choices = field.split("|");
    const held = [field, ...choices].filter((each) => valueAt(items[0], each) != null);
    return held.find((each) => tellsApart(items, [each])) ?? held[0] ?? choices[0] ?? field;
  });
}

const limit = (detail: string, count?: number): Gap => ({
  reason: "source_limit",
  ...(count !== undefined && { count }),
  detail,
});

/** Ends a page that reaches the upstream's cap. That is a gap, unless the total agrees. */
function atCap(page: ProfilePage, read: number): ProfilePage {
  const { cap, total, items, gaps = [] } = page;
  if (cap === undefined || read < cap || items.length === 0) return page;
  const missing = total === undefined ? undefined : total - read;
  const lost = (missing ?? 1) > 0 ? [limit(`the upstream stops at ${cap}`, missing)] : [];
  const end = { next: undefined, spare: undefined, more: false };
  return { ...page, ...end, capped: true, gaps: [...gaps, ...lost] };
}

function restOf(
  answer: Answer,
  profile: FullProfile,
  asked: Asked,
  { next, more, spare, numbering, readAt }: Paging,
): Pick<PageRead, "signals" | "notes" | "status"> {
  const { root = "", incomplete } = profile;
  const condition = typeof incomplete === "object" ? incomplete.path : incomplete;
  const own = [profile.more, profile.total, condition, readAt]
    .flatMap((path) => (path === undefined ? [] : flagPath(path)))
    .map((path) => (path.startsWith("$") ? path : joined(root, path)));
  const flagged = more ?? (!numbering || answer.items.length > 0);
  const { signals = [], notes } = signalsIn(answer, {
    args: asked.args,
    about: `${asked.tool} ${answer.path}`.toLowerCase(),
    tokens: [asked.token, next, spare],
    // A flag such as `truncated` says no more than that a page follows, where one does.
    own: next === undefined && more === true ? [] : own,
    goesOn: next !== undefined && flagged,
    size: asked.size,
    read: (asked.received ?? 0) + answer.items.length,
  });
  const misread = answer.doubt && { of: "fault" as const, known: false, text: answer.doubt };
  const status = statusOf(answer, [asked.token, next, spare]);
  return { signals: misread ? [...signals, misread] : signals, notes, status };
}

/** Adds what our own contract says, where a profile reads a tool that speaks it. */
function withCoverage(page: ProfilePage, { value }: Answer): ProfilePage | Refusal {
  const coverage = coverageIn(value);
  if (!coverage) return page;
  if (coverage.state === "failed") return upstreamError(undefined, coverage.note ?? "");
  const ends = page.next === undefined;
  const claims = claimsOf(coverage, !ends || valueAt(value, "continuation") != null);
  return {
    ...page,
    ...(claims.more && ends && { more: true }),
    ...(claims.byOffset && { byOffset: true }),
    doubt: claims.doubt,
    gaps: [...(claims.gaps ?? []), ...(page.gaps ?? [])],
    signals: [],
  };
}

/** A CSV page may lack a column that none of its rows fills, so an empty cell must not tell rows apart. */
const withoutEmptyCells = (row: unknown): unknown =>
  Object.fromEntries(Object.entries(row as object).filter(([, cell]) => cell !== ""));

function pageOf(
  answer: Answer,
  profile: FullProfile,
  asked: Asked,
  gaps: Gap[],
): ProfilePage | Refusal {
  const { tool, args, received = 0 } = asked;
  const takesSize = profile.size !== undefined && !profile.size.bound;
  const size = takesSize ? asked.size : undefined;
  const { items } = answer;
  const page = { items, size, key: keyIn(items, profile) };
  const flag = flagOf(answer, profile);
  if (typeof flag === "object") return flag;
  const { step } = profile;
  const answered = { answer, profile, asked, flag, page };
  const found = step ? wayOf(step).read(step, answered) : onlyPage(answered);
  if ("ok" in found) return found;
  const { readAt, ...paging } = found;
  const read: ProfilePage = {
    ok: true,
    ...page,
    shape: answer.shape,
    ...paging,
    ...restOf(answer, profile, asked, found),
    total: profile.total === undefined ? undefined : countOf(answer.at(profile.total)),
    ...(paging.numbering && profile.format === "csv" && { sent: items.map(withoutEmptyCells) }),
    takesSize,
    query: isPlaceholder(step?.argument ?? ""),
    cap: profile.cap,
    suspectedCaps: suspectedCaps(tool, args, items[0]),
    gaps,
    profile,
  };
  const covered = withCoverage(read, answer);
  return covered.ok ? atCap(covered, received + items.length) : covered;
}

export function readPage(output: Output, profile: FullProfile, asked: Asked): ProfilePage | NoPage {
  const { error, incomplete } = profile;
  const raw = output.result;
  const failed = error && pick(output, (value) => holds((path) => valueAt(value, path), error));
  if (failed) return { ...upstreamError(failed, output.text), raw };
  const answer = answerOf(output, profile);
  if (!answer) return { ...noPage(output, expectation(profile), textFormatOf(profile)), raw };

  const failure = errorBeside(output, answer.items, answer.prose);
  if (failure && answer.items.length === 0) return { ...failure, raw };
  const gaps = failure ? [limit(`an error beside the items: ${failure.message}`)] : [];
  if (holds((path) => answer.at(path), incomplete)) {
    gaps.push(limit("the upstream marked its result incomplete"));
  }
  return { ...pageOf(answer, profile, asked, gaps), raw };
}
