import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { deflateSync } from "node:zlib";
import { afterEach, describe, expect, it, vi } from "vitest";
import { collect, tally, toolPages, walk, type CallTool } from "../src/index.js";
import { pack, unpack } from "../src/walk/packing.js";
import { list, refused } from "./support/list.js";
import { page, rows, script, verdict } from "./support/scripts.js";

const turns = async (count: number) => {
  for (let left = count; left > 0; left--) await nextTurn();
};

describe.each(["offset", "page"] as const)("six requests at once, by %s", (by) => {
  afterEach(() => vi.useRealTimers());

  it("give the items in order, whichever answer comes first", async () => {
    let [open, most] = [0, 0];
    const data = rows(0, 400);
    const before = async (call: number) => {
      most = Math.max(most, ++open);
      await turns(20 - ((call * 7) % 11));
      if (call === 9) data.splice(3, 4);
      open--;
    };
    const { items, outcome } = await collect(list(by, data, { size: 20, before }), {
      concurrency: 6,
    });
    expect([verdict(outcome), items]).toEqual(["complete/end", rows(0, 400)]);
    expect(most).toBeGreaterThanOrEqual(6);
  });

  it("stay six ahead of a slow reader, and within the page budget", async () => {
    const pages = list(by, rows(0, 2000), { size: 20 });
    for await (const { id } of walk(pages, { concurrency: 6 })) {
      if (id !== 25) continue;
      await turns(50);
      break;
    }
    expect(pages.calls).toHaveLength(7);
    const limited = list(by, rows(0, 2000), { size: 20 });
    await collect(limited, { concurrency: 6, budget: { pages: 4 } });
    expect(limited.calls).toHaveLength(4);
  });

  it("all wait when one meets a rate limit", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    const pages = list(by, rows(0, 400), {
      size: 20,
      before: (call) => call === 7 && refused("429 Too Many Requests"),
    });
    const done = collect(pages, { concurrency: 6, retry: { baseMs: 1000 } });
    await turns(50);
    expect(pages.calls).toHaveLength(7);
    await vi.advanceTimersByTimeAsync(1000);
    expect((await done).items).toEqual(rows(0, 400));
  });
});

it.each(["offset", "page", "key", "link"] as const)(
  "by %s, a checkpoint after any item gives the rest",
  async (by) => {
    const pages = list(by, rows(0, 23), { total: true });
    const stream = walk(pages);
    const taken = [stream.checkpoint()];
    for await (const item of stream) taken[Number(item.id) + 1] = stream.checkpoint();
    expect([taken.length, stream.checkpoint()]).toEqual([24, undefined]);
    for (const [count, resume] of taken.entries()) {
      const { items, outcome } = await collect(pages, { resume });
      expect([verdict(outcome), outcome.itemsBefore, items]).toEqual([
        "complete/end",
        count,
        rows(count, 23),
      ]);
    }
  },
);

it("gives no checkpoint in mid-walk behind a constant token", async () => {
  const stream = walk(
    toolPages(script(page(rows(0, 1), "t"), page(rows(1, 2), "t"), page([])), "t"),
  );
  const taken = [];
  for await (const item of stream) taken.push(item, stream.checkpoint());
  expect(taken).toEqual([{ id: 0 }, expect.any(String), { id: 1 }, undefined]);
});

it("opens two walks on the server, however many slices stop inside page 1", async () => {
  let opened = 0;
  const call: CallTool = async ({ arguments: { continuation, pageSize = 100 } }) => {
    const start = Number(continuation ?? (opened++, 0));
    const end = Math.min(150, start + Number(pageSize));
    return page(rows(start, end), end < 150 ? String(end) : undefined, { delivered: end });
  };
  const items = [];
  let outcome;
  do {
    const slice = await collect(toolPages(call, "t"), {
      budget: { items: 10 },
      resume: outcome?.checkpoint,
    });
    items.push(...slice.items);
    outcome = slice.outcome;
  } while (outcome.checkpoint);
  expect([verdict(outcome), items, opened]).toEqual(["complete/end", rows(0, 150), 2]);
});

// Written by the first release, after 14 of 30 rows at 10 a page, with a total.
it.each([
  [
    "offset",
    "mcpc1.eJw1UMtOwzAQ_Jc578FuSqG-ceFxgEpICKEqBzfZpCaJE9mbSqbqvyM35bLa58zsnOHtwDAQEBrnWw5TcF5gYLfqcbN7KTbF78_386d9-lLvpzcQZOzYw2hFmMLYBo4R5ozJthxhNCFwxe7E9bJTuyjOV7JUHaf-eqAIUWzP16zjBLOHq1FmfLE9TKEIs6-OXHVcf_DEViJMY_vIhNZOEWZf3tREGJxsSM63IBzSrmkiC4yEmbOefJz1LPXsl449ZPobYj3OB2nm_rVmL07SbXAhDDyMIeUXO06ZVZGmFRW0pjva0D090Ja0Iq1Jr0gXJf17kfUdra8z9R5agaB1DqscCpQXghMesm3ryx8Um3sn",
  ],
  [
    "page",
    "mcpc1.eJw1UMFqwzAM_Zd31iFuurX1fYdBt8JgMFZycGMlMUmcYCsdXum_D7fd5SE9Ib2nd4E3I0NDQGicbznMwXmBxs_v-1ja7WGRl68QN9_d_vNNdiDI1LOHVoQ5TG3gGKEvmE3L8cYGrtmd2UKrgmBdFOdruXc9p-G2UBCimIFvVc8J-ghnUeXzYgbosiAsvu647tl-8MxGInRjhsiE1swR-lg9zERonE1IzrcgnNKhaSILtISFs5-8nP3c-8XfGXPK8o-LdlpO0izDq2UvTtJjcCWMPE4h5Rd7Tlm1IEUrKmlNT_RMG9rSjlRBSpFakSor-s8i--uMt1n6CFWAoFSGVYYS1ZXghMcc2_r6B4RDfDQ",
  ],
] as const)("resumes a released checkpoint by %s, but cannot prove it", async (by, resume) => {
  const { items, outcome } = await collect(list(by, rows(0, 30), { total: true }), { resume });
  expect([verdict(outcome), items]).toEqual(["unverified/offset_paging", rows(14, 30)]);
});

it("unpacks nothing that was altered, or that is too large", async () => {
  const value = rows(0, 30);
  const bytes = Buffer.from(pack(value), "base64url");
  for (let bit = 16; bit < bytes.length * 8; bit++) {
    const flipped = Buffer.from(bytes.with(bit >> 3, bytes[bit >> 3]! ^ (1 << (bit & 7))));
    const [result] = await Promise.allSettled([
      (async () => unpack(flipped.toString("base64url")))(),
    ]);
    // Only a bit of padding can change unnoticed.
    if (result.status === "fulfilled") expect(result.value).toEqual(value);
  }
  const long = rows(0, 20_000);
  expect(unpack(deflateSync(JSON.stringify(long)).toString("base64url"))).toEqual(long);
  const bomb = deflateSync(Buffer.alloc(65 * 2 ** 20, " "), { level: 1 }).toString("base64url");
  expect(() => unpack(bomb)).toThrow("Too large");
});

it(
  "lets go of a walk that is left lying, and still settles its outcome",
  { retry: 2 },
  async () => {
    setFlagsFromString("--expose-gc");
    const controller = new AbortController();
    async function abandon() {
      const stream = walk(list("key", rows(0, 30)), { signal: controller.signal });
      const { value } = await stream[Symbol.asyncIterator]().next();
      return { item: new WeakRef(value), outcome: stream.outcome };
    }
    const { item, outcome } = await abandon();
    // The optimising compiler may hold the walk for a moment, from a thread of its own.
    await vi.waitFor(async () => {
      await turns(2);
      runInNewContext("gc")();
      expect(item.deref()).toBeUndefined();
    }, 5000);
    controller.abort();
    expect(await outcome).toMatchObject({ reason: "cancelled", items: 1 });
  },
);

it("names the option that was meant, and refuses one of another function", async () => {
  const pages = list("key", rows(0, 3));
  await expect(collect(pages, { budgets: {} } as object)).rejects.toThrow('Did you mean "budget"?');
  await expect(tally(walk(pages), { groupby: "id" } as object)).rejects.toThrow('"groupBy"');
  expect(() => walk(pages, { concurrency: 0 })).toThrow(/concurrency/);
  await expect(collect(pages, { pageSize: 5 } as object)).rejects.toThrow('no option "pageSize"');
});
