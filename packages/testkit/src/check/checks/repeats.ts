import { fail, pass, skip, warn, type Finding } from "../report.js";
import type { Survey } from "../survey.js";
import { atSize, received, type Trace } from "../trace.js";
import { count, some } from "../wording.js";

const MEND =
  "Resume strictly after the last item sent, in an order that ends with a unique key. If these are different items, the key is not unique.";

const keyed = (walk: Trace): boolean => walk.pages.some(({ key }) => key);

function twice(values: readonly string[]): string[] {
  const seen = new Set<string>();
  return [...new Set(values.filter((value) => seen.size === seen.add(value).size))];
}

/** Without a key, items that are alike may be different items; a whole page that recurs is not. */
function repeatIn(walk: Trace): string | undefined {
  if (keyed(walk)) {
    const keys = twice(walk.pages.flatMap((page) => page.keys));
    if (keys.length === 0) return undefined;
    return `${count(keys.length, "item")} came more than once${atSize(walk)}: ${some(keys)}.`;
  }
  const varied = walk.pages.filter(({ keys }) => new Set(keys).size > 1);
  const recurs = twice(varied.map(({ keys }) => keys.join())).length > 0;
  return recurs ? `A whole page came twice${atSize(walk)}.` : undefined;
}

export async function repeats({ subject, base, all, again }: Survey): Promise<Finding> {
  const suspect = all.find(repeatIn);
  if (suspect) {
    const detail = repeatIn(suspect) ?? "";
    if (suspect.end === "stuck" || repeatIn(await again(suspect))) return fail(detail, MEND);
    return warn(`${detail} A second walk did not repeat it, so the data may have changed.`, MEND);
  }
  if (subject.droppedKey) {
    const detail = `The detected key, ${some(subject.droppedKey)}, came again with other contents.`;
    return warn(detail, "Name the key, to tell whether those are repeats.");
  }
  if (base.keys.size === 0) return skip("No item arrived.");
  if (received(base) > base.keys.size) {
    return skip("Some items are alike. Name a key, to tell whether they are repeats.");
  }
  const none = `None among ${count(base.keys.size, "item")}`;
  return base.end === "ended" ? pass(`${none}.`) : skip(`${none}, but the walk did not finish.`);
}
