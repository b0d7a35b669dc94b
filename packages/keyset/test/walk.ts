import { randomUUID } from "node:crypto";
import { sourceSuite } from "@mcp-pagination/testkit";

export const uniqueName = () => `t${randomUUID().replaceAll("-", "").slice(0, 16)}`;

const stored = (position) => position && JSON.parse(JSON.stringify(position));

/** Reads to the end, passing each position through JSON. `cut` may keep fewer of a batch's items. */
export async function drain(source, limit, { cut = (count) => count, between = () => {} } = {}) {
  const pages = [];
  let after;
  do {
    if (pages.length > 500) throw new Error("The walk does not end.");
    const batch = await source.read({ after, limit });
    const kept = batch.items.slice(0, cut(batch.items.length));
    pages.push(kept);
    after = stored(
      kept.length < batch.items.length ? batch.positionAfter(kept.length - 1) : batch.next,
    );
    if (after) await between(pages.length);
  } while (after);
  return pages;
}

export const idsOf = (pages) => pages.flat().map(({ id }) => Number(id));

/** The names of the shared suite's cases that fail, each with its message. */
export async function suiteFailures(load, abilities = ["live", "readAll", "lookup"]) {
  const failed = [];
  for (const { name, run } of sourceSuite({ load, abilities })) {
    await run().catch((error) => failed.push(`${name}: ${error.message}`));
  }
  return failed.join("\n");
}
