import { describe, expect, it } from "vitest";
import {
  afterPage,
  afterRefusal,
  hasLeapt,
  markOf,
  startOverlap,
  type Paging,
} from "../src/index.js";

type Serve = (at: number, size: number, call: number) => { ids: number[]; more?: boolean } | "no";

const range = (length: number) => Array.from({ length }, (_, id) => id);
const marks = new Map<number, string>();
const mark = (id: number) => marks.get(id) ?? marks.set(id, markOf(id, { id })).get(id)!;

function read(by: Paging["by"], size: number, serve: Serve, more: Partial<Paging> = {}) {
  const paging = { by, size, overlap: true, keep: 16, ...more };
  const ids: number[] = [];
  let state = startOverlap(paging);
  for (let calls = 1; calls < 5000; calls++) {
    const page = serve(state.ask.at, state.ask.size!, calls);
    const stride =
      page === "no"
        ? afterRefusal(paging, state)
        : afterPage(paging, state, { marks: page.ids.map(mark), more: page.more });
    if (!stride) return { ids, calls, end: "failed", proved: false };
    if (page !== "no") ids.push(...(stride.fresh ?? []).map((at) => page.ids[at]!));
    // A token keeps it as JSON.
    state = JSON.parse(JSON.stringify(stride.state));
    if (stride.end)
      return { ids, calls, end: stride.end, proved: state.proved, leapt: hasLeapt(state) };
  }
  throw new Error("The walk does not end.");
}

const cut = (by: string, data: number[], at: number, size: number) =>
  data.slice(by === "page" ? at * size : at).slice(0, size);

it.each([
  ["offset", 55],
  ["page", 62],
] as const)("proves 5,000 still rows by %s in at most %i requests", (by, most) => {
  const data = range(5000);
  const { calls, ...result } = read(by, 100, (at, size) => ({ ids: cut(by, data, at, size) }));
  expect(result).toEqual({ ids: data, end: "end", proved: true, leapt: false });
  expect(calls).toBeLessThanOrEqual(most);
});

// prettier-ignore
const ODD: [string, Paging["by"], boolean, (data: number[]) => Serve][] = [
  ["a clamp", "page", true, (data) => (at, size) => ({ ids: cut("page", data, at, Math.min(size, 9)) })],
  ["a clamp and a flag from the length", "offset", true, (data) => (at, size) => { const ids = cut("offset", data, at, 7); return { ids, more: ids.length === size }; }],
  ["a flag from the usual length", "page", true, (data) => (at, size) => { const ids = cut("page", data, at, size); return { ids, more: ids.length === 10 }; }],
  ["a flag from the usual position", "page", true, (data) => (at, size) => ({ ids: cut("page", data, at, size), more: (at + 1) * 10 < data.length })],
  ["a size that is ignored", "page", false, (data) => (at) => ({ ids: cut("page", data, at, 7) })],
  ["a larger size than was asked for", "page", false, (data) => (at) => ({ ids: cut("page", data, at, 13) })],
  ["an odd size that becomes the default", "page", false, (data) => (at, size) => ({ ids: cut("page", data, at, size === 10 ? 10 : 4) })],
  ["an odd size that is refused", "page", false, (data) => (at, size) => (size === 10 ? { ids: cut("page", data, at, size) } : "no")],
  ["an offset that is rounded down", "offset", false, (data) => (at) => ({ ids: cut("page", data, Math.floor(at / 10), 10), more: at - (at % 10) + 10 < data.length })],
  ["a refusal past 60", "offset", false, (data) => (at, size) => (at + size > 60 ? "no" : { ids: cut("offset", data, at, size), more: at + size < data.length })],
  ["a refusal past the end", "page", false, (data) => (at, size) => (at > 0 && at * size >= data.length ? "no" : { ids: cut("page", data, at, size), more: (at + 1) * size < data.length })],
  ["pages of two", "offset", false, (data) => (at) => ({ ids: cut("offset", data, at, 2) })],
];

it.each(ODD)("reads every row once behind %s", (_, by, provable, serve) => {
  for (const length of range(61)) {
    const { ids, end, proved } = read(by, 10, serve(range(length)));
    expect([length, ids, end]).toEqual([length, range(length), "end"]);
    if (provable) expect([length, proved]).toEqual([length, true]);
  }
});

it.each(["offset", "page"] as const)("goes on by %s over windows filtered empty", (by) => {
  const kept = (id: number) => id < 13 || id > 44;
  const { ids, end } = read(by, 10, (at, size) => {
    const window = cut(by, range(70), at, size);
    return { ids: window.filter(kept), more: window.length > 0 && window.at(-1)! < 69 };
  });
  expect([ids, end]).toEqual([range(70).filter(kept), "end"]);
});

describe("empty first windows that are narrower than the size asked for", () => {
  const filtered =
    (count: number, width: number, kept: (id: number) => boolean): Serve =>
    (at) => ({
      ids: cut("offset", range(count), at, width).filter(kept),
      more: at + width < count,
    });

  it.each([1, 3, 7, 19, 20])("lose no row at a width of %i", (width) => {
    for (const count of [3, 12, 45]) {
      for (const hidden of [1, 2, 7, 20, 30, 45]) {
        const kept = (id: number) => id >= hidden;
        const { ids, end, leapt } = read("offset", 20, filtered(count, width, kept));
        expect([ids, end, leapt]).toEqual([range(count).filter(kept), "end", false]);
      }
    }
  });

  it("are not gone over again where a full page shows the width", () => {
    const serve = filtered(300, 100, (id) => id >= 200);
    expect(read("offset", 100, serve)).toMatchObject({ calls: 6, leapt: false });
  });

  it("leave a doubt where that would take too many requests", () => {
    const serve = filtered(1000, 50, (id) => id === 60);
    expect(read("offset", 100, serve)).toMatchObject({ ids: [], end: "end", leapt: true });
  });
});

it.each(["offset", "page"] as const)("by %s, hides no row behind any one deletion", (by) => {
  for (const when of range(8)) {
    for (const gone of [1, 2, 3, 9, 15]) {
      const data = range(50);
      const { ids, proved } = read(by, 10, (at, size, call) => {
        if (call === when + 2) data.splice(0, gone);
        return { ids: cut(by, data, at, size) };
      });
      expect([proved, ids.filter((id) => id >= gone)]).toEqual([true, range(50).slice(gone)]);
    }
  }
});

it.each([
  ["offset", 16],
  ["page", 16],
  ["page", 256],
] as const)("by %s with %i marks, soon gives up where nothing gets past a position", (by, keep) => {
  const data = range(2503);
  for (const wall of [150, 250, 1000]) {
    const startOf = (at: number, size: number) => (by === "page" ? at * size : at);
    const refusing = read(
      by,
      100,
      (at, size) => (startOf(at, size) >= wall ? "no" : { ids: cut(by, data, at, size) }),
      { keep },
    );
    expect([refusing.end, refusing.calls < 35]).toEqual(["failed", true]);
    expect(new Set(refusing.ids).size).toBeGreaterThanOrEqual(wall);
    const skipping = read(
      by,
      100,
      (at, size) => ({
        ids: cut(by, startOf(at, size) >= wall ? data.slice(500) : data, at, size),
      }),
      { keep },
    );
    expect([skipping.proved, skipping.calls < 60]).toEqual([false, true]);
  }
});

it("is stuck where the position is ignored", () => {
  const { ids, end } = read("offset", 10, () => ({ ids: range(10) }));
  expect([ids, end]).toEqual([range(10), "stuck"]);
});
