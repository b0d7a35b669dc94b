import { fail, pass, warn, type Finding } from "../report.js";
import type { Survey } from "../survey.js";
import { exportedKeys, gapsOf, isUnpaged, type Trace } from "../trace.js";
import { count, some } from "../wording.js";
import { readControl } from "./control.js";
import { lossShapes } from "./loss-shape.js";
import { spoiledKey } from "./spoiled-keys.js";

const LISTED = 20;
const MEND_EXPORT = "Correct the export, or name its key column.";

function caveat(walk: Trace): string | undefined {
  if (walk.end === "bound") return "The checker stopped at its own bound on pages: raise it.";
  if (walk.end !== "ended") return "The walk did not finish.";
  if (isUnpaged(walk)) return "No way to a second page was detected: name a profile.";
  const gaps = gapsOf(walk);
  return gaps.length > 0 ? `The server reported gaps: ${some(gaps)}.` : undefined;
}

/** A comparison that was asked for and cannot be made fails, so that CI does not pass on it. */
export function against(
  { base }: Survey,
  given: readonly unknown[],
  columns: readonly string[] | undefined,
): Finding {
  if (base.pages.length === 0) return fail("No page arrived to compare.", "Mend the walk first.");
  const key = base.pages.find((page) => page.key)?.key;
  if (!key) return fail("The items have no key to compare by.", "Name the key.");
  const control = readControl(given, columns ?? key);
  if ("problem" in control) return fail(control.problem, MEND_EXPORT);
  const { rows } = control;
  if (rows.length === 0 && base.keys.size > 0) return fail("The export has no rows.", MEND_EXPORT);

  const exported = new Set(rows.map((row) => row.key));
  const served = exportedKeys(base);
  const missing = [...exported].filter((each) => !served.has(each));
  const extra = [...served].filter((each) => !exported.has(each));
  const spoiled = spoiledKey(missing, extra);
  if (spoiled) return fail(spoiled, MEND_EXPORT);

  const extras = extra.length > 0 && `Not in the export (${extra.length}): ${some(extra, LISTED)}.`;
  const say = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");
  if (missing.length > 0) {
    const shapes = lossShapes(
      rows,
      base.pages.map((page) => page.exported),
    );
    const lost = `Missing (${missing.length} of ${rows.length}): ${some(missing, LISTED)}.`;
    const detail = say(lost, ...shapes.map(({ seen }) => seen), caveat(base), extras);
    return { ...fail(detail, say(...new Set(shapes.map(({ mend }) => mend)))), missing, extra };
  }
  const all = `${count(rows.length, "row")} in the export, and none is missing.`;
  const finding =
    extras || base.end !== "ended"
      ? warn(say(all, caveat(base), extras), "Export again with the same filter and access.")
      : pass(all);
  return { ...finding, missing, extra };
}
