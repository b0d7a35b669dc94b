import { fail, pass, skip, warn, type Finding } from "../report.js";
import type { Survey } from "../survey.js";
import { atSize, isUnpaged, type Trace } from "../trace.js";
import { count } from "../wording.js";

const MENDS = {
  catalog: "Give every entry its name or URI. Send nextCursor as a string, or leave it out.",
  contract:
    "Return { coverage: { state }, continuation, items }, each item with its key. If the tool does not speak the contract, name a profile.",
  profile: "Correct the profile or the key, so that they match what the tool returns.",
  detected: "The tool's profile was detected, and may be wrong. Name a profile.",
};

function flawOf(walk: Trace, keepsGaps: boolean): string | undefined {
  const where = (at: number): string => `Page ${at + 1}${atSize(walk)}`;
  for (const [at, { flaw, gaps }] of walk.pages.entries()) {
    if (flaw) return `${where(at)} ${flaw}.`;
    const dropped = walk.pages[at - 1]?.gaps.find((reason) => !gaps.includes(reason));
    if (keepsGaps && dropped) return `${where(at)} drops the gap ${dropped}, which must stay.`;
  }
  if (walk.failure?.why !== "unreadable") return undefined;
  return `${where(walk.pages.length)} cannot be read: ${walk.failure.message}`;
}

export function valid({ subject, all, base }: Survey): Finding {
  const flaw = all.map((walk) => flawOf(walk, subject.kind === "contract")).find(Boolean);
  if (flaw) return fail(flaw, MENDS[subject.kind]);
  const pages = all.flatMap((walk) => walk.pages);
  if (pages.length === 0) return skip("No page arrived.");
  if (isUnpaged(base) && base.keys.size === 0) {
    const mend = "Name a profile, or arguments that find some items.";
    return fail(
      "The answer holds no item and no sign of paging, so nothing could be checked.",
      mend,
    );
  }
  if (pages.some(({ next }) => next === "")) {
    const detail = 'A token is "". That is legal, but many clients take it for the end.';
    return warn(detail, "Send a token that is not empty.");
  }
  return pass(`${count(pages.length, "page")} read.`);
}
