import { setImmediate as nextTurn } from "node:timers/promises";
import { canonicalJson, digest } from "../json.js";
import { keyOf } from "../key.js";
import type { PageRead } from "../pages.js";
import type { Fetcher } from "./fetcher.js";
import { judge, type Ending, type SecondPass } from "./judge.js";
import type { Pass } from "./pass.js";

/** A digest of the items that have no key, which depends neither on their order nor on the pages. */
export function addKeyless(sum: bigint, page: PageRead, key?: readonly string[]): bigint {
  return (page.sent ?? page.items).reduce<bigint>((total, item) => {
    if (key && keyOf(item, key) !== undefined) return total;
    return total + Buffer.from(digest(canonicalJson(item)), "base64url").readBigUInt64BE();
  }, sum);
}

export interface Comparison {
  readonly ending: Ending;
  /** Absent where the second pass itself failed or fell short, which then decides the outcome. */
  readonly result?: SecondPass;
}

/** Reads everything again and hands nothing over. It uses up the first pass's set of keys. */
export async function secondPass(
  [first, pass]: readonly [Pass, Pass],
  firstKeyless: bigint,
  fetcher: Fetcher<unknown>,
  onPage: () => void,
): Promise<Comparison> {
  let keyless = 0n;
  while (!pass.ending) {
    const limit = fetcher.exhausted();
    if (limit) return { ending: { by: "budget", limit } };
    const page = await fetcher.fetch({ token: pass.token, received: pass.progress.received });
    if (!page.ok) return { ending: { by: "failure", refusal: page } };
    pass.accept(page);
    fetcher.pages++;
    fetcher.weigh(page);
    onPage();
    const { key, gaps } = pass.progress;
    const ending = first.ending ?? { by: "silence" };
    if (gaps.length > 0) return { ending };
    keyless = addKeyless(keyless, page, key);
    for (const item of page.sent ?? page.items) {
      const id = key && keyOf(item, key);
      if (id !== undefined && first.sieve.seen.add(id)) return { ending, result: "different" };
    }
    await nextTurn();
  }
  const { progress, ending } = pass;
  if (judge({ ending, progress }).state === "partial") return { ending };
  const same = progress.distinct === first.progress.distinct && keyless === firstKeyless;
  return { ending: first.ending ?? ending, result: same ? "same" : "different" };
}
