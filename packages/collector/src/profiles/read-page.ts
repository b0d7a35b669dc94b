import type { Gap } from "@mcp-pagination/contract";
import type { PageRead, PageRequest, Reading, Refusal, Token } from "../pages.js";
import { valueAt } from "../path.js";
import { noPage, pick, type Output } from "../read/output.js";
import { unreadable, upstreamError } from "../read/refusal.js";
import type { Condition, Profile } from "./profile.js";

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

function onward(body: unknown, profile: Profile, count: number, token?: Token): Onward | Refusal {
  const { step } = profile;
  const more = profile.more === undefined ? undefined : (valueAt(body, profile.more) ?? undefined);
  if (more !== undefined && typeof more !== "boolean") {
    return unreadable(`"${profile.more ?? ""}" is neither true nor false.`);
  }
  if (more === false || !step) return { more };

  if (step.by !== "token") {
    // An upstream may clamp the size, so only an empty page is the end, never a short one.
    if (count === 0 && !more) return { more: false };
    return { next: Number(token) + (step.by === "page" ? 1 : count) };
  }
  const next = valueAt(body, step.next);
  if ((typeof next === "string" && next !== "") || Number.isSafeInteger(next)) {
    return { next: next as Token };
  }
  if (next != null && next !== "") return unreadable(`"${step.next}" is not a usable token.`);
  if (profile.more !== undefined) return { more };
  // A path that has never held a token may just be misspelt.
  const pathIsRight = next !== undefined || token !== undefined || step.omittedAtEnd === true;
  return pathIsRight ? { more: false } : {};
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

  const body = valueAt(value, root);
  let after = onward(body, profile, items.length, request.token);
  if ("ok" in after) return after;
  const total = totalIn(body, profile.total);
  const gaps: Gap[] = [];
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
  return { ok: true, items, ...after, key, total, gaps, byOffset: profile.step?.by !== "token" };
}
