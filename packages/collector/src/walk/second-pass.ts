import { setImmediate as nextTurn } from "node:timers/promises";
import { canonicalJson, digest } from "../json.js";
import { keyOf } from "../key.js";
import type { PageRead } from "../pages.js";
import type { Fetcher } from "./fetcher.js";
import { judge, type SecondPass } from "./judge.js";
import { BEGINNING, Pass } from "./pass.js";

/** A digest of the items that have no key, which depends neither on their order nor on the pages. */
export function addKeyless(sum: bigint, page: PageRead, key?: readonly string[]): bigint {
  return (page.sent ?? page.items).reduce<bigint>((total, item) => {
    if (key && keyOf(item, key) !== undefined) return total;
    return total + Buffer.from(digest(canonicalJson(item)), "base64url").readBigUInt64BE();
  }, sum);
}

/** Reads everything again and hands nothing over. It uses up the first pass's set of keys. */
export async function secondPass(
  first: Pass,
  firstKeyless: bigint,
  fetcher: Fetcher<unknown>,
  onPage: () => void,
): Promise<SecondPass> {
  const pass = new Pass(BEGINNING);
  let keyless = 0n;
  while (!pass.ending) {
    if (fetcher.exhausted()) return "unfinished";
    const page = await fetcher.fetch({ token: pass.token, received: pass.progress.received });
    if (!page.ok) return "unfinished";
    pass.accept(page);
    fetcher.pages++;
    fetcher.weigh(page);
    onPage();
    const { key } = pass.progress;
    keyless = addKeyless(keyless, page, key);
    for (const item of page.sent ?? page.items) {
      const id = key && keyOf(item, key);
      if (id !== undefined && first.sieve.seen.add(id)) return "different";
    }
    await nextTurn();
  }
  const { progress, ending } = pass;
  if (progress.distinct !== first.progress.distinct || keyless !== firstKeyless) return "different";
  return judge({ ending, progress, secondPass: "same" }).state === "partial"
    ? "unfinished"
    : "same";
}
