// What users have stored must open in every later release. A failure here is mended in the code.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { collect, toolPages } from "@mcp-pagination/collector";
import { parsePage } from "@mcp-pagination/contract";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { built, root } from "../support/programs.js";
import { scratchFile, start } from "../support/run.js";
import { ARGUMENTS, CALLER, MOMENT, toolOver } from "./tools.js";

const samples = `${root}tests/formats/samples`;
const ids = (items) => items.map(({ id }) => id);

describe.each(readdirSync(samples))("format %s", (version) => {
  const path = (name) => `${samples}/${version}/${name}`;
  const read = (name) => JSON.parse(readFileSync(path(name), "utf8"));

  function call(kind, name) {
    vi.useFakeTimers({ now: MOMENT + 60_000, toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const tool = toolOver(read("store-records.json"), kind, name);
    return (params) => tool.call(params, CALLER);
  }

  it("a page", () => {
    expect(parsePage(read("page.json"))).toEqual({ ok: true, page: read("page.json") });
  });

  it.each(read("tokens.json"))(
    "a $kind token of $name, with its store records",
    async ({ kind, name, token }) => {
      const result = await call(
        kind,
        name,
      )({ arguments: { ...ARGUMENTS, pageSize: 9, continuation: token } });
      expect(result.structuredContent.coverage).toMatchObject({
        state: "complete",
        page: 2,
        delivered: 5,
      });
      expect(ids(result.structuredContent.items)).toEqual([3, 4, 5]);
    },
  );

  it("a checkpoint from the middle of a page", async () => {
    const pages = toolPages(call("sealed", "keyset"), "keyset", ARGUMENTS);
    const { items, outcome } = await collect(pages, { resume: read("outcome.json").checkpoint });
    expect([ids(items), outcome.state, outcome.itemsBefore]).toEqual([[4, 5], "complete", 3]);
  });

  it("a ticket database, and a report that was saved on it", async () => {
    const [database, saved] = ["tickets.sqlite", "saved-report.json"].map((name) => {
      const copy = scratchFile(name);
      copyFileSync(path(name), copy);
      return copy;
    });
    const variables = {
      DATABASE_URL: `sqlite:${database}`,
      PAGINATION_SECRETS: "a-secret-for-stored-samples-0123456789",
    };
    for (const args of [[], ["--resume", saved]]) {
      const { stdout } = await start(
        built("apps/agent-client", "--json", "--label", "urgent", ...args),
        variables,
      ).ended;
      expect(JSON.parse(stdout)).toMatchObject({
        outcome: { state: "complete", ...(args.length > 0 && { itemsBefore: 1 }) },
        byAssignee: [
          { assignee: "agent-01", count: 2 },
          { assignee: null, count: 1 },
        ],
        withoutNextAction: [{ id: "A-2", title: "Größe 😀" }, { id: "B-1" }],
        labelled: { tickets: [{ id: "B-1" }] },
      });
    }
  });
});
