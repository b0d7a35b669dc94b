import { CONTRACT_VERSION, type Coverage, type Total } from "@mcp-pagination/contract";
import type { Progress } from "./advance.js";
import type { Definition } from "./definition.js";
import { pageNote } from "./notes.js";
import type { Walk } from "./open-walk.js";

/** The one place where a server says `complete`: nothing is left to read, and nothing is missing. */
export function coverageOf(
  tool: Definition,
  { grant, consistency: promised }: Walk,
  after: Progress,
  page: { readonly count: number; readonly total: Total | undefined },
): Coverage {
  const { count, total } = page;
  const { delivered } = after;
  const consistency = after.bestEffort ? "best-effort" : promised;
  const more = after.position !== undefined;
  const gaps = [...grant.gaps, ...(after.gaps ?? [])];
  return {
    version: CONTRACT_VERSION,
    state: more || gaps.length > 0 ? "partial" : "complete",
    note: pageNote({ tool: tool.name, count, delivered, more, gaps, consistency }),
    walk: after.walk,
    page: after.page,
    delivered,
    key: tool.key,
    ...(consistency && { consistency }),
    ...(total && { total }),
    cutoff: new Date(after.cutoff).toISOString(),
    expiresAt: new Date(after.expiresAt).toISOString(),
    ...(grant.scope && { scope: grant.scope }),
    ...(gaps.length > 0 && { gaps }),
  };
}
