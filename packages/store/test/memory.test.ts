import { afterEach, describe, expect, it, vi } from "vitest";
import { memoryStore } from "../src/index.js";
import { storeSuite } from "./suite.js";

describe("the shared suite", () => {
  const store = memoryStore();
  storeSuite(() => store);
});

const put = (store, owner, key, size = 9000) =>
  store.put(key, new Uint8Array(size), { owner, ttlMs: 60_000 });
const has = async (store, ...keys) =>
  Promise.all(keys.map(async (key) => (await store.get(key)) !== undefined));
afterEach(() => vi.useRealTimers());

it("drops an owner's least recently used record, and never another's", async () => {
  const store = memoryStore({ maxBytes: 100_000, maxBytesPerOwner: 20_000 });
  await put(store, "quiet", "q");
  await put(store, "busy", "kept");
  for (let at = 0; at < 100; at++) {
    await store.get("kept");
    await put(store, "busy", `b${at}`);
  }
  expect(await has(store, "q", "kept", "b98", "b99")).toEqual([true, true, false, true]);
});

it("refuses a newcomer when full, loses nothing, and has room again after expiry", async () => {
  vi.useFakeTimers();
  const store = memoryStore({ maxBytes: 20_000, maxBytesPerOwner: 20_000 });
  await put(store, "a", "a");
  await put(store, "b", "b");
  await expect(put(store, "c", "c")).rejects.toMatchObject({ code: "store_full" });
  await expect(put(store, "a", "big", 15_000)).rejects.toMatchObject({ code: "store_full" });
  expect(await has(store, "a", "b")).toEqual([true, true]);
  vi.advanceTimersByTime(60_000);
  await put(store, "c", "c");
  expect(await has(store, "a", "c")).toEqual([false, true]);
});
