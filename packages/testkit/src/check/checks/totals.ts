import { shortOf, totalsWith, type TotalsSeen } from "@mcp-pagination/lib";
import { fail, pass, skip, warn, worst, type Finding } from "../report.js";
import type { Survey } from "../survey.js";
import { atSize, isWhole, received, sameKeys, type Trace } from "../trace.js";
import { count } from "../wording.js";

const MEND =
  "State the size of the whole set, under the same filter and access as the items, or state none. If the total is right, the walk loses items.";

const totalsOf = (walk: Trace): number[] => [
  ...new Set(walk.pages.flatMap(({ total }) => total ?? [])),
];

function miscount(walk: Trace): string | undefined {
  let sent = 0;
  for (const [at, { keys, delivered, number }] of walk.pages.entries()) {
    sent += keys.length;
    const page = `Page ${at + 1}${atSize(walk)}`;
    if ((number ?? at + 1) !== at + 1) return `${page} calls itself page ${String(number)}.`;
    if ((delivered ?? sent) !== sent) {
      return `${page} says that ${String(delivered)} items were delivered, but ${sent} arrived.`;
    }
  }
  return undefined;
}

const statesPageLength = (walk: Trace): boolean =>
  walk.pages.filter(({ keys }) => keys.length > 0).length > 1 &&
  walk.pages.every(({ total, keys }) => total === keys.length);

const sizeOf = (walk: Trace): number => (walk.pages[0]?.key ? walk.keys.size : received(walk));

function seenIn({ pages }: Trace): TotalsSeen | undefined {
  return pages.flatMap(({ total }) => total ?? []).reduce(totalsWith, undefined);
}

function agrees(walk: Trace): boolean {
  const seen = seenIn(walk);
  return !seen || (seen.moved === 0 && seen.latest === sizeOf(walk));
}

/** It lacks more items than the total's movement explains. */
function fallsShort(walk: Trace): boolean {
  const seen = seenIn(walk);
  return isWhole(walk) && seen !== undefined && shortOf(seen, sizeOf(walk)) > 0;
}

async function judge(walk: Trace, { again }: Survey): Promise<Finding> {
  const wrong = miscount(walk);
  if (wrong) return fail(wrong, "Count what is sent, after any cut or filter, or leave it out.");
  if (statesPageLength(walk)) {
    // The server may never have meant it as a total.
    if (walk.pages[0]?.detected) return skip("The only count is the page's own length.");
    return fail("The total is always the page's own length.", MEND);
  }
  if (totalsOf(walk).length === 0) {
    const counted = walk.end === "ended" && walk.pages.some((at) => at.delivered !== undefined);
    return counted ? pass("The delivered counts are right.") : skip("No exact total is stated.");
  }
  if (!isWhole(walk)) return skip("No whole walk to compare the total with.");
  if (agrees(walk)) return pass(`${count(sizeOf(walk), "item")}, as stated.`);

  const second = await again(walk);
  if (isWhole(second) && agrees(second))
    return pass(`${count(sizeOf(second), "item")}, as stated.`);
  const totals = totalsOf(walk);
  const stated = totals.length > 1 ? "changes from page to page" : `is ${totals.join()}`;
  const detail = `The total ${stated}, and the walk${atSize(walk)} gave ${count(sizeOf(walk), "item")}.`;
  const steady = sameKeys(walk, second) && totals.join() === totalsOf(second).join();
  const moving = totals.length > 1 && fallsShort(walk) && fallsShort(second);
  // A total that counts down what remains is misnamed, but its first value is still right.
  return moving || (steady && totals[0] !== sizeOf(walk))
    ? fail(detail, MEND)
    : warn(steady ? detail : `${detail} The data was changing.`, MEND);
}

export async function totals(survey: Survey): Promise<Finding> {
  const findings: Finding[] = [];
  for (const walk of [survey.base, ...survey.sized]) findings.push(await judge(walk, survey));
  return worst(findings) ?? skip("No page arrived.");
}
