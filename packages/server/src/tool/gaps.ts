import type { Gap } from "@mcp-pagination/contract";

const MAX_DETAIL = 200;
const SEPARATOR = "; ";

export function clip(text: string, length: number = MAX_DETAIL): string {
  if (text.length <= length) return text;
  // Not through the middle of a surrogate pair.
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

function joinDetails(known: string | undefined, added: string | undefined): string | undefined {
  if (known === undefined || added === undefined) return known ?? added;
  const repeated = `${SEPARATOR}${known}${SEPARATOR}`.includes(`${SEPARATOR}${added}${SEPARATOR}`);
  return repeated ? known : known + SEPARATOR + added;
}

/** One gap for each reason, with a short detail, because gaps travel in the token. */
export function mergeGaps(gaps: readonly Gap[]): Gap[] {
  const byReason = new Map<string, Gap>();
  for (const gap of gaps) {
    const known = byReason.get(gap.reason);
    const counted = known?.count !== undefined || gap.count !== undefined;
    const detail = joinDetails(known?.detail, gap.detail);
    byReason.set(gap.reason, {
      reason: gap.reason,
      ...(counted && { count: (known?.count ?? 0) + (gap.count ?? 0) }),
      ...(detail !== undefined && { detail: clip(detail) }),
    });
  }
  return [...byReason.values()];
}
