import type { Total } from "@mcp-pagination/contract";

/** A total is evidence only if it was exact on the first read, and has not changed since. */
export function steadyTotal(
  first: boolean,
  earlier: number | undefined,
  total: Total | undefined,
): number | undefined {
  if (first) return total?.exact ? total.count : undefined;
  return total && !(total.exact && total.count === earlier) ? undefined : earlier;
}
