import { isRecord } from "./is-record.js";

/** Whether so many letters added, dropped, changed or swapped turn one word into the other. */
function within(a: string, b: string, slips: number): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  if (x === y) return true;
  if (slips === 0) return false;
  const skip = (i: number, j: number): boolean => within(x.slice(i), y.slice(j), slips - 1);
  return skip(1, 0) || skip(0, 1) || skip(1, 1) || (x[0] === y[1] && x[1] === y[0] && skip(2, 2));
}

const letters = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

/** The known name that this one misspells. Short words that differ twice are other words. */
export function nearName(name: string, known: readonly string[]): string | undefined {
  const typed = letters(name);
  for (const slips of [0, 1, 2]) {
    const near = known.find(
      (each) => each.length >= (slips === 2 ? 8 : 3 * slips) && within(typed, letters(each), slips),
    );
    if (near !== undefined) return near;
  }
  return undefined;
}

/** Refuses every option that is not known. `where` names the function or the group of options. */
export function refuseUnknown(where: string, given: unknown, known: readonly string[]): void {
  const name = Object.keys(isRecord(given) ? given : {}).find((key) => !known.includes(key));
  if (name === undefined) return;
  const near =
    nearName(name, known) ?? known.find((each) => letters(each).startsWith(letters(name)));
  const guess = near === undefined ? "" : `Did you mean "${near}"? `;
  throw new TypeError(
    `${where} has no option ${JSON.stringify(name)}. ${guess}Its options are ${known.join(", ")}.`,
  );
}
