import { fail, pass, skip, warn, worst, type Finding } from "../report.js";
import type { Survey } from "../survey.js";
import { isUnpaged, isWhole, lacking, received, sameKeys, type Trace } from "../trace.js";
import { count, some } from "../wording.js";

const MEND =
  "Decide that more remains by reading one item past the page, after any filter. End the order with a unique key, and resume from the last item sent.";

/** What `other` gave and `walk` should have given too, as far as `walk` went. */
function lostBy(walk: Trace, other: Trace): string[] {
  if (isWhole(walk)) return lacking(other.keys, walk);
  const theirs = [...other.keys];
  const shared = theirs.filter((key) => walk.keys.has(key));
  const ours = [...walk.keys].filter((key) => other.keys.has(key));
  // An unfinished walk has passed an item by only if both go in the same order.
  if (shared.length < 2 || shared.some((key, at) => key !== ours[at])) return [];
  return lacking(theirs.slice(0, theirs.indexOf(shared.at(-1) ?? "")), walk);
}

const differ = (a: Trace, b: Trace): boolean => lostBy(a, b).length + lostBy(b, a).length > 0;
const shape = (walk: Trace): string => walk.pages.map(({ keys }) => keys.length).join();
const sizeOf = ({ size }: Trace): string =>
  size === undefined ? "the default page size" : `page size ${size}`;

function loss(walk: Trace, other: Trace, keys: readonly string[]): Finding {
  if (!walk.pages[0]?.key && isWhole(walk) && received(walk) === received(other)) {
    const detail = `The walk at ${sizeOf(walk)} gives as many items, but they differ.`;
    return warn(detail, "Name a key, to tell other items from the same ones with other fields.");
  }
  const which = walk.pages[0]?.key ? `: ${some(keys)}` : "";
  const lost = `${count(keys.length, "item")} that ${sizeOf(other)} gives`;
  return fail(`The walk at ${sizeOf(walk)} loses ${lost}${which}.`, MEND);
}

function agreed(base: Trace, sized: Trace): Finding {
  if (isUnpaged(base) || isUnpaged(sized)) return skip("No sign of the end was detected.");
  if (base.end !== "ended" || sized.end !== "ended" || !sameKeys(base, sized)) {
    return skip("No two walks at different page sizes were read to the end.");
  }
  return shape(base) === shape(sized)
    ? skip("The page size made no difference to the pages.")
    : pass(`The same ${count(base.keys.size, "item")} at the default and at ${sizeOf(sized)}.`);
}

async function compare(sized: Trace, { base, again }: Survey): Promise<Finding> {
  if (!differ(base, sized)) return agreed(base, sized);
  const [baseAgain, sizedAgain] = [await again(base), await again(sized)];

  // An item that one size gives both times and the other misses both times did not just change.
  for (const [walk, walkAgain, other, otherAgain] of [
    [sized, sizedAgain, base, baseAgain],
    [base, baseAgain, sized, sizedAgain],
  ] as const) {
    const second = new Set(lostBy(walkAgain, otherAgain));
    const lasting = lostBy(walk, other).filter((key) => second.has(key));
    if (lasting.length > 0) return loss(walk, other, lasting);
  }
  if (baseAgain.failure ?? sizedAgain.failure) {
    return warn(`The walk at ${sizeOf(sized)} differed, and could not be made again.`, MEND);
  }
  if (!differ(baseAgain, sizedAgain)) return agreed(baseAgain, sizedAgain);

  const lost = lostBy(sized, base);
  const steady = sameKeys(base, baseAgain) && lostBy(sizedAgain, base).length > 0;
  if (steady && lost.length > 0) return loss(sized, base, lost);
  return warn(
    "Every walk gave other items: the data keeps changing, or its order does.",
    "Check a set that stands still, and name a key if the items have fields that change.",
  );
}

export async function pageSizes(survey: Survey): Promise<Finding> {
  if (!survey.subject.takesSize) return skip("The profile names no argument for the page size.");
  const findings: Finding[] = [];
  for (const sized of survey.sized) findings.push(await compare(sized, survey));
  return worst(findings) ?? skip("No walk could be made at another page size.");
}
