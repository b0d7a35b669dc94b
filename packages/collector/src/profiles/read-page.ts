import { parsePage, type Coverage, type Gap } from "@mcp-pagination/contract";
import { isRecord } from "../json.js";
import type { PageRead, PageRequest, Reading, Refusal, Token } from "../pages.js";
import { valueAt } from "../path.js";
import { errorBeside } from "../read/error-beside.js";
import { noPage, pick, type Output } from "../read/output.js";
import { upstreamError } from "../read/error-text.js";
import { unreadable } from "../read/refusal.js";
import type { Condition, Profile } from "./profile.js";
import { signsOfMore } from "./signs.js";

type Onward = Pick<PageRead, "next" | "more">;

function holds(value: unknown, condition: Condition | undefined): boolean {
  if (condition === undefined) return false;
  if (typeof condition !== "string") return valueAt(value, condition.path) === condition.equals;
  const found = valueAt(value, condition);
  return Array.isArray(found) ? found.length > 0 : Boolean(found);
}

export function itemsIn(value: unknown, { root = "", items }: Profile): unknown[] | undefined {
  const body = valueAt(value, root);
  return [items]
    .flat()
    .map((path) => valueAt(body, path))
    .find((found) => Array.isArray(found));
}

function totalIn(body: unknown, path: string | undefined): number | undefined {
  const stated = path === undefined ? undefined : valueAt(body, path);
  const total = typeof stated === "string" && /^\d+$/.test(stated) ? Number(stated) : stated;
  return typeof total === "number" && Number.isSafeInteger(total) && total >= 0 ? total : undefined;
}

function onward(value: unknown, profile: Profile, count: number, token?: Token): Onward | Refusal {
  const { step, root = "" } = profile;
  const body = valueAt(value, root);
  const signs = () => signsOfMore([body, value], count);
  const more = profile.more === undefined ? undefined : (valueAt(body, profile.more) ?? undefined);
  if (more !== undefined && typeof more !== "boolean") {
    return unreadable(`"${profile.more ?? ""}" is neither true nor false.`);
  }
  if (more === false || !step) return { more };

  if (step.by !== "token") {
    // An upstream may clamp the size, so only an empty page is the end, never a short one.
    if (count === 0 && !more) return { more: signs() === "certain" };
    return { next: Number(token) + (step.by === "page" ? 1 : count) };
  }
  const next = valueAt(body, step.next);
  if ((typeof next === "string" && next !== "") || Number.isSafeInteger(next)) {
    return { next: next as Token };
  }
  if (next != null && next !== "") return unreadable(`"${step.next}" is not a usable token.`);
  if (profile.more !== undefined) return { more };
  const sign = signs();
  if (sign === "certain") return { more: true };
  if (next !== undefined || token !== undefined) return { more: false };
  // A path that has never held a token may be misspelt, or be another server's.
  return step.omittedAtEnd === true && !sign ? { more: false } : {};
}

const POSITION = /(?:offset|skip|start_?at|page(?:_?number)?)$/i;

function isByOffset({ step }: Profile, next: Token | undefined): boolean {
  if (step?.by !== "token") return true;
  // Digits in a string are more often an opaque cursor, so there the argument's name decides.
  const spelled = /^\d+$/.test(String(next)) && POSITION.test(step.argument);
  return step.byOffset ?? (typeof next === "number" || spelled);
}

/** What a page of the contract admits still holds where a profile reads it. */
function coverageIn(value: unknown): Coverage | undefined {
  if (!isRecord(value) || !isRecord(value.coverage)) return undefined;
  const parsed = parsePage({ ...value, items: [] });
  return parsed.ok ? parsed.page.coverage : undefined;
}

export function readProfilePage(output: Output, profile: Profile, request: PageRequest): Reading {
  const { root = "", error, cap } = profile;
  const value = pick(output, (each) => holds(each, error) || itemsIn(each, profile) !== undefined);
  if (holds(value, error)) return upstreamError(value, output.text);
  const items = itemsIn(value, profile);
  if (output.isError || !items) {
    const where = [profile.items].flat().map((path) => [root, path].filter(Boolean).join("."));
    return noPage(output, `The profile expects one array at "${where.join('" or "')}".`);
  }

  const failure = errorBeside(output, items);
  if (failure && items.length === 0) return failure;
  const coverage = coverageIn(value);
  if (coverage?.state === "failed") return upstreamError(undefined, coverage.note ?? "");

  const body = valueAt(value, root);
  let after = onward(value, profile, items.length, request.token);
  if ("ok" in after) return after;
  if (coverage?.state === "partial" && after.next === undefined) after = { more: true };
  const total = totalIn(body, profile.total);
  const gaps: Gap[] = [...(coverage?.gaps ?? [])];
  if (failure) {
    gaps.push({ reason: "source_limit", detail: `an error beside the items: ${failure.message}` });
  }
  if (holds(body, profile.incomplete)) {
    gaps.push({ reason: "source_limit", detail: "the upstream marked its result incomplete" });
  }
  const read = (request.received ?? 0) + items.length;
  if (cap !== undefined && read >= cap) {
    after = { more: false };
    if (total === undefined || total > read) {
      const count = total === undefined ? {} : { count: total - read };
      gaps.push({ reason: "source_limit", ...count, detail: `the upstream stops at ${cap}` });
    }
  }
  const key = profile.key === undefined ? undefined : [profile.key].flat();
  const byOffset = isByOffset(profile, after.next) || coverage?.consistency === "best-effort";
  return { ok: true, items, ...after, key, total, gaps, byOffset };
}
