import { parsePage, type Coverage, type Gap } from "@mcp-pagination/contract";
import { isRecord } from "@mcp-pagination/lib";
import type { PageRead, Refusal, Token } from "../pages.js";
import { valueAt } from "../path.js";
import { claimsOf } from "../read/contract-page.js";
import { errorBeside } from "../read/error-beside.js";
import { upstreamError } from "../client/error-text.js";
import { noPage, pick, type Output } from "../read/output.js";
import type { TextFormats } from "../read/text-formats.js";
import { answerOf, type Answer } from "./answer.js";
import { firstOf, isByOffset, onward, type Onward } from "./onward.js";
import type { Condition, Profile } from "./profile.js";
import { countOf, joined, saysIncomplete, saysTruncated } from "./signs.js";

/** How a page was asked for. */
export interface Asked {
  readonly token?: Token | undefined;
  readonly size?: number | undefined;
  readonly received?: number | undefined;
  readonly formats?: TextFormats | undefined;
}

export type ProfilePage = PageRead & Onward;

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

function expectation({ format, root = "", items }: Profile): string {
  if (format) return `The profile expects a list in the format "${format}".`;
  const where = [items].flat().map((path) => joined(root, path));
  return `The profile expects one array at "${where.join('" or "')}".`;
}

function keyIn([item]: unknown[], { key }: Profile): string[] | undefined {
  if (key === undefined) return undefined;
  return [key].flat().map((field) => {
    const choices = field.split("|");
    return [field, ...choices].find((each) => valueAt(item, each) != null) ?? choices[0] ?? field;
  });
}

/**
 * "Truncated" may only mean that a page follows. It is a loss where none does, or where the page is
 * short and the next one starts after what was cut.
 */
function isCut(answer: Answer, { step, more }: Profile, after: Onward, size = 0): boolean {
  if (
    !saysTruncated(answer.fields.filter(({ path }) => more === undefined || !path.endsWith(more)))
  )
    return false;
  if (after.next === undefined) return true;
  const resumes = step?.by === "offset" || (step?.by === "token" && step.next.startsWith("$"));
  return !resumes && answer.items.length < size;
}

const limit = (detail: string, count?: number): Gap => ({
  reason: "source_limit",
  ...(count !== undefined && { count }),
  detail,
});

export function readProfilePage(
  output: Output,
  profile: Profile,
  asked: Asked,
): ProfilePage | Refusal {
  const { step, error, cap } = profile;
  const failed = error && pick(output, (value) => holds((path) => valueAt(value, path), error));
  if (failed) return upstreamError(failed, output.text);
  const answer = output.isError ? undefined : answerOf(output, profile, asked.formats);
  if (!answer) return noPage(output, expectation(profile));

  const { items } = answer;
  const failure = errorBeside(output, items);
  if (failure && items.length === 0) return failure;
  const coverage = coverageIn(answer.value);
  if (coverage?.state === "failed") return upstreamError(undefined, coverage.note ?? "");

  let after = onward(answer, profile, asked.token);
  if ("ok" in after) return after;
  const claims =
    coverage &&
    claimsOf(coverage, after.next !== undefined || valueAt(answer.value, "continuation") != null);
  if (claims?.more && after.next === undefined) after = { more: true };
  // A flag was worked out before the page was cut.
  if (after.next !== undefined && after.more === false && saysTruncated(answer.fields)) {
    after = { next: after.next };
  }
  const total = profile.total === undefined ? undefined : countOf(answer.at(profile.total));
  const gaps: Gap[] = [...(claims?.gaps ?? [])];
  if (failure) gaps.push(limit(`an error beside the items: ${failure.message}`));
  if (holds((path) => answer.at(path), profile.incomplete) || saysIncomplete(answer.fields)) {
    gaps.push(limit("the upstream marked its result incomplete"));
  } else if (isCut(answer, profile, after, asked.size)) {
    gaps.push(limit("the server marked its answer truncated"));
  }
  const read = (asked.received ?? 0) + items.length;
  const capped = cap !== undefined && read >= cap && items.length > 0;
  if (capped) {
    after = { more: false };
    const missing = total === undefined ? undefined : total - read;
    if (missing === undefined || missing > 0)
      gaps.push(limit(`the upstream stops at ${cap}`, missing));
  }
  return {
    ok: true,
    items,
    ...after,
    key: keyIn(items, profile),
    total,
    gaps,
    byOffset: isByOffset(profile, after.next) || claims?.byOffset === true,
    ...(claims?.doubt && { doubt: claims.doubt }),
    ...(step &&
      step.by !== "token" && { numbering: { by: step.by, first: firstOf(step) ?? 0, cap } }),
    ...(capped && { capped }),
    cap,
    size: asked.size,
    raw: output.result,
  };
}
