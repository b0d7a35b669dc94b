import type { Survey } from "../survey.js";
import { exportedKeys } from "../trace.js";
import { readControl } from "./control.js";

/**
 * The catalog that an export is most likely of: the one that has most of its rows. The catalogs
 * with a URI as their key come first, since their entries have a name too.
 */
export function exportedList(
  catalogs: readonly Survey[],
  given: readonly unknown[],
  columns: readonly string[] | undefined,
): Survey | undefined {
  const scored = catalogs.map((survey) => {
    const key = survey.base.pages[0]?.key ?? [];
    const control = readControl(given, columns ?? key);
    if ("problem" in control) return { survey, score: -1 };
    const served = exportedKeys(survey.base);
    const shared = control.rows.filter((row) => served.has(row.key)).length;
    return { survey, score: shared + (key[0] === "name" ? 0 : 0.5) };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.survey;
}
