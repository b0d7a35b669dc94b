import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { toolPages, walkEach } from "../src/index.js";

const json = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });
const failure = (text) => ({ content: [{ type: "text", text }], isError: true });
const keys = (count) => Array.from({ length: count }, (_, n) => ({ key: `A-${n}` }));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const verdict = ({ outcome }) => `${outcome.state}/${outcome.reason}`;

/** Runs a walk to its end, on a clock that jumps. */
async function run(answer, { name = "get_worklog", paged = false, ...query } = {}, options = {}) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const calls = [];
  const call = async ({ arguments: args }, { signal }) => (calls.push(args), answer(args, signal));
  const properties = { issue: {}, ...(paged && { cursor: { type: "string" } }) };
  const definition = { name, inputSchema: { type: "object", properties } };
  const pages = (args) => toolPages(call, name, args, { definition });
  const began = performance.now();
  const walk = walkEach({ args: { issue: "{{key}}" }, rows: keys(3), pages, ...query }, options);
  const items = [];
  let over = false;
  const reading = (async () => {
    for await (const item of walk) items.push(item);
  })().finally(() => (over = true));
  while (!over) {
    await vi.advanceTimersByTimeAsync(20);
  }
  await reading;
  return { items, calls, outcome: await walk.outcome, ms: performance.now() - began };
}

describe("an answer", () => {
  it.each([
    { hours: 2 },
    { status: "Open" },
    { id: 7, title: "A", labels: [] },
    { title: "A", labels: ["a", "b"], total: 12.5 },
    { title: "A", watchers: [{ id: 1 }], links: [{ id: 2 }] },
    { data: { title: "A", roles: [] } },
  ])("that is the lone object %j is one row, and complete", async (record) => {
    const walked = await run(() => json(record), { name: "get_issue" });
    expect([verdict(walked), walked.calls.length]).toEqual(["complete/end", 3]);
    expect(walked.items).toEqual(keys(3).map((row) => ({ ...row, ...record })));
  });

  it.each([
    { title: "A", truncated: true },
    { title: "A", next_cursor: "abcdefgh" },
    { message: "Not Found", status: "404" },
    { error: "No such issue" },
    { self: "/issues/1", maxResults: 2, spent: [{ hours: 1 }, { hours: 2 }] },
    { title: "A", page: 1, per_page: 2, spent: [{ hours: 1 }, { hours: 2 }] },
    { title: "A", total_count: 50, spent: [{ hours: 1 }], links: [{ id: 1 }] },
  ])("such as %j is not complete", async (record) => {
    expect((await run(() => json(record))).outcome.state).not.toBe("complete");
  });

  it.each([
    (list) => list,
    (list, issue) => ({ issue, logs: list }),
    (list) => ({ took: 3, worklogs: list }),
  ])("that is an unpaged list (%#) gives its items, and one doubt", async (wrap) => {
    const logs = [{ hours: 1 }, { hours: 2 }];
    const walked = await run(({ issue }) => json(wrap(logs, issue)), { rows: keys(30) });
    expect([walked.outcome.state, walked.items.length]).toEqual(["unverified", 60]);
    expect(walked.outcome.summary.match(/ended unverified/g)).toHaveLength(1);
    expect(walked.outcome.summary).toMatch(/30 calls ended.*Calling again cannot settle/);
  });

  it("that is an object among lists is doubted", async () => {
    const list = { results: [{ id: 1 }], has_more: false };
    const walked = await run(({ issue }) => json(issue === "A-1" ? { hint: "Archived" } : list));
    expect(walked.outcome.state).toBe("unverified");
  });

  it("keeps its own field beside a column of the same name", async () => {
    const { items, outcome } = await run(() => json({ Key: "W-1" }), { rows: keys(1) });
    expect(items).toEqual([{ key: "A-0", Key_2: "W-1" }]);
    expect(outcome.summary).toContain("Key is Key_2");
  });
});

describe("a row's value", () => {
  it("keeps its type as a whole argument, and equal rows are called once", async () => {
    const rows = [{ key: 7 }, { key: "7" }, { key: 7 }, { key: "a b/'c" }, { key: [1, 2] }];
    const { calls } = await run(() => json({ hours: 1 }), { rows });
    expect(calls.map(({ issue }) => issue)).toEqual([7, "7", "a b/'c", [1, 2]]);
  });

  it.each([
    ["key = '{{key}}'", "x' or '1'='1"],
    ["id = {{key}} and own", "1--"],
    ["/issues/{{key}}/logs", ".."],
    ["/issues/{{key}}/logs", "1?all=true"],
    ["{{key}}", { $ne: null }],
    ["{{key}}", "{{offset}}"],
    ["{{key}}", null],
    ["{{key}}", ""],
  ])("in %s is refused where it is %j", async (issue, key) => {
    const rows = [{ key }, { key: "A-1" }];
    const walked = await run(() => json({ hours: 1 }), { args: { issue }, rows });
    expect(walked.calls).toEqual([{ issue: issue.replace("{{key}}", "A-1") }]);
    expect([verdict(walked), walked.outcome.failedRows]).toEqual([
      "failed/invalid_arguments",
      [{ key }],
    ]);
  });

  it.each([
    [{ issue: "A-1" }, /need a placeholder/],
    [{ issue: "{{key}}", user: "{{name}}" }, /no column for \{\{name\}\}.*key/],
  ])("must be what %j asks for", async (args, message) => {
    await expect(run(json, { args })).rejects.toThrow(message);
  });
});

describe("the outcome", () => {
  it("is no better than the input's", async () => {
    const input = { state: "partial", reason: "gaps" };
    expect(verdict(await run(() => json({ hours: 1 }), { input }))).toBe("partial/gaps");
    expect(verdict(await run(json, { input, rows: [] }))).toBe("partial/gaps");
  });

  it("names the rows that failed, and a resume calls only those", async () => {
    const first = await run(({ issue }) =>
      issue === "A-1" ? failure("403 Forbidden") : json({ hours: 1 }),
    );
    expect([first.outcome.state, first.items.length]).toEqual(["failed", 2]);
    expect(first.outcome.summary).toContain('1 call failed ("A-1")');
    const resume = first.outcome.checkpoint;
    const second = await run(() => json({ hours: 1 }), {}, { resume });
    expect([verdict(second), second.calls]).toEqual(["complete/end", [{ issue: "A-1" }]]);
    expect(verdict(await run(json, { rows: keys(4) }, { resume }))).toBe(
      "failed/arguments_changed",
    );
    expect(verdict(await run(json, {}, { resume: resume.slice(0, -9) }))).toBe(
      "failed/invalid_continuation",
    );
  });

  it("comes early where every call fails", async () => {
    const { calls, outcome } = await run(() => failure("403 Forbidden"), { rows: keys(500) });
    expect([outcome.state, calls.length < 40]).toEqual(["failed", true]);
  });

  it("states the cap on calls", async () => {
    const walked = await run(() => json({ hours: 1 }), { rows: keys(9) }, { maxCalls: 4 });
    expect([verdict(walked), walked.calls.length]).toEqual(["partial/budget", 4]);
    expect(walked.outcome.summary).toMatch(/5 calls still to do.*at most 4/);
  });
});

it("slows down to a server's rate limit, and loses no row to it", async () => {
  let served = [];
  const limited = async () => {
    served = served.filter((at) => at > performance.now() - 1000);
    const refused = served.length >= 5;
    if (!refused) served.push(performance.now());
    await pause(20);
    return refused ? failure("429 Too Many Requests") : json({ hours: 1 });
  };
  const walked = await run(limited, { rows: keys(100) });
  expect([verdict(walked), walked.items.length]).toEqual(["complete/end", 100]);
  expect(walked.calls.length).toBeLessThan(130);
  // The limit itself allows no less than 20 s.
  expect(walked.ms).toBeLessThan(50_000);
});

it("gives each result once, and repeats no answered call, wherever it is stopped", async () => {
  const stop = fc.oneof(
    fc.record({ abortAt: fc.integer({ min: 1, max: 400 }) }),
    fc.record({ budget: fc.record({ timeMs: fc.integer({ min: 1, max: 400 }) }) }),
    fc.record({ budget: fc.record({ items: fc.integer({ min: 1, max: 20 }) }) }),
    fc.record({ maxCalls: fc.integer({ min: 1, max: 5 }) }),
  );
  const sizes = fc.array(fc.nat(7), { minLength: 1, maxLength: 20 });
  const property = fc.asyncProperty(
    sizes,
    fc.array(stop, { maxLength: 6 }),
    async (counts, stops) => {
      const logsOf = (issue) =>
        Array.from({ length: counts[issue.slice(2)] }, (_, n) => ({ id: `${issue}/${n}` }));
      const answered = [];
      const cut = new Set();
      async function answer({ issue, cursor = "from-a" }, signal) {
        const cutOff = () => cut.add(issue);
        const from = cursor.charCodeAt(5) - 97;
        signal.addEventListener("abort", cutOff);
        await pause(30 + 7 * logsOf(issue).length);
        signal.removeEventListener("abort", cutOff);
        if (!signal.aborted) answered.push(`${issue} ${cursor}`);
        const more = from + 3 < logsOf(issue).length;
        const next_cursor = more ? `from-${String.fromCharCode(100 + from)}` : null;
        return json({ results: logsOf(issue).slice(from, from + 3), has_more: more, next_cursor });
      }
      const query = { rows: keys(counts.length), paged: true };
      const whole = await run(answer, query);
      const needed = answered.splice(0).sort();

      const items = [];
      let outcome;
      for (const { abortAt, ...limits } of [...stops, {}]) {
        const stopper = new AbortController();
        const options = { ...limits, signal: stopper.signal, resume: outcome?.checkpoint };
        const walking = run(answer, query, options);
        if (abortAt) setTimeout(() => stopper.abort(), abortAt);
        const walked = await walking;
        items.push(...walked.items);
        ({ outcome } = walked);
        if (!outcome.checkpoint) break;
      }
      const ids = query.rows.flatMap(({ key }) => logsOf(key).map(({ id }) => `${key} ${id}`));
      expect(items.map(({ key, id }) => `${key} ${id}`).sort()).toEqual(ids.sort());
      // A token whose answer was cut off may have been spent, so that list is read again to be sure.
      const sure = (call) => !cut.has(call.split(" ")[0]) || logsOf(call.split(" ")[0]).length <= 3;
      const doubted = !needed.every(sure) && outcome.reason === "unsafe_retry";
      expect([whole.outcome.state, doubted || outcome.state === "complete"]).toEqual([
        "complete",
        true,
      ]);
      expect(answered.filter(sure).sort()).toEqual(needed.filter(sure));
    },
  );
  await fc.assert(property, { numRuns: 30, seed: 25 });
});
