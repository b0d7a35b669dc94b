import {
  collect,
  toolPages,
  type ToolPagesOptions,
  type WalkOptions,
} from "@mcp-pagination/collector";
import { beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { connect } from "./launch.js";
import { prepare, type Upstream } from "./servers.js";

type Row = Record<string, unknown>;
const idOf = (row: Row) => Number(row.id ?? row.pullRequestId ?? row.uuid ?? row.gid);
const isCall = ({ method }: { method: string }) => method === "tools/call";
const upTo = (count: number) => Array.from({ length: count }, (_, n) => n + 1);

// How a healthy walk ends, how many of 253 rows it reads, and how one ends that is capped at 150.
// A server that passes on neither a total nor a notice leaves no trace of such a cap.
describe.each([
  ["notion", "complete/end", 253, "partial/gaps"],
  ["gitlab", "complete/end", 253, undefined],
  ["github", "complete/end", 253, "partial/count_mismatch"],
  ["hubspot", "complete/end", 253, undefined],
  ["postgrest", "complete/end", 253, undefined],
  ["discourse", "complete/end", 253, undefined],
  ["jira", "complete/end", 253, undefined],
  ["azure", "complete/end", 253, undefined],
  ["slack", "complete/end", 253, undefined],
  ["bitbucket", "complete/end", 253, undefined],
  // It reads every page itself, and does not say so.
  ["airtable", "unverified/no_end_signal", 253, "unverified/no_end_signal"],
  // It takes a token, but drops the one that its upstream sends.
  ["asana", "unverified/no_end_signal", 60, "unverified/no_end_signal"],
] as const)("%s", (name, healthy, count, capped) => {
  let server: Awaited<ReturnType<typeof prepare>>;
  let client: Awaited<ReturnType<typeof connect>>;

  beforeAll(async () => {
    server = await prepare(name);
    client = await connect(server.command);
    return () => client.close().finally(server.close);
  }, 300_000);
  beforeEach(() => server.reset());

  async function read(options: ToolPagesOptions<Row> = {}, walk: WalkOptions = {}) {
    const pages = toolPages<Row>(client, server.tool, server.args, options);
    const { items, outcome } = await collect(pages, { retry: { baseMs: 0, retries: 2 }, ...walk });
    return { ids: items.map(idOf), outcome, verdict: `${outcome.state}/${outcome.reason}` };
  }

  it("is read with no profile, and again with the one that was detected", async () => {
    const first = await read();
    expect(first.verdict, first.outcome.summary).toBe(healthy);
    expect(first.ids).toEqual(upTo(count));
    const again = await read({ profile: first.outcome.profile });
    expect([again.verdict, again.ids], again.outcome.summary).toEqual([healthy, upTo(count)]);
  });

  if (count === 253) {
    it("is not complete after an error on page 3, and goes on from there", async () => {
      server.upstream.fault = { status: 403, times: Infinity };
      const head = await read();
      expect(head.outcome.state, head.outcome.summary).toBe("failed");
      server.reset();
      const tail = await read({}, { resume: head.outcome.checkpoint });
      const before = head.outcome.checkpoint ? head.ids : [];
      expect([...before, ...tail.ids], tail.outcome.summary).toEqual(upTo(253));
    });

    it("hides no row behind a deletion", async () => {
      const { upstream } = server;
      upstream.served = (start) => start > 0 && upstream.rows[0] === 1 && upstream.rows.shift();
      const { ids, verdict } = await read();
      // HubSpot's search pages by an offset that cannot be told from a token in time.
      if (name === "hubspot") expect(verdict).toBe("unverified/offset_paging");
      else expect([verdict, ids.filter((id) => id > 1)]).toEqual([healthy, upTo(253).slice(1)]);
    });
  }

  if (capped) {
    it("is not complete at a silent cap", async () => {
      server.upstream.cap = 150;
      expect((await read()).verdict).toBe(capped);
    });
  } else {
    it("answers at a silent cap just as for a list that ends there", async () => {
      const request = vi.spyOn(client, "request");
      onTestFinished(() => request.mockRestore());
      async function answers(change: Partial<Upstream>) {
        server.reset();
        request.mockClear();
        Object.assign(server.upstream, change);
        expect((await read()).ids).toEqual(upTo(150));
        return request.mock.settledResults.filter((_, at) => isCall(request.mock.calls[at]![0]));
      }
      const atCap = await answers({ cap: 150 });
      expect(atCap.length).toBeGreaterThan(2);
      expect(atCap).toEqual(await answers({ rows: upTo(150) }));
    });
  }

  if (name === "github") {
    it.each([
      [950, "complete/end", 950],
      [2503, "partial/gaps", 1000],
    ])("ends a search of %i as %s", async (rows, expected, read_) => {
      Object.assign(server.upstream, { rows: upTo(rows), most: 100, cap: 1000 });
      const { ids, verdict } = await read();
      expect([verdict, ids]).toEqual([expected, upTo(read_)]);
    });
  }

  if (name === "notion" || name === "gitlab") {
    it("is read by its built-in profile, through a passing 429", async () => {
      server.upstream.fault = { status: 429, times: 2 };
      const { ids, outcome } = await read({ profile: name });
      expect([ids, outcome.state, outcome.retries]).toEqual([upTo(253), "complete", 2]);
    });

    it.each([
      [429, "rate_limited"],
      [500, "source_failed"],
      [401, "access_denied"],
      [405, "source_failed"],
    ])("keeps the earlier pages after a lasting %i", async (status, reason) => {
      server.upstream.fault = { status, times: Infinity };
      const { ids, verdict } = await read({ profile: name });
      expect(verdict).toBe(`failed/${reason}`);
      expect(ids).toEqual(upTo(ids.length));
      expect(ids.length).toBeGreaterThan(100);
    });
  }
});
