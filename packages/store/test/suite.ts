import { randomUUID } from "node:crypto";
import { expect, it, vi } from "vitest";

const minute = { owner: "u1", ttlMs: 60_000 };
const soon = { timeout: 20_000 };

function leases(limit = 2) {
  const group = randomUUID();
  return (id, overrides = {}) => ({
    id,
    group,
    ttlMs: 60_000,
    claims: [{ counter: "walks \ud800", amount: 1, limit }],
    ...overrides,
  });
}

/** What every store must do. `store` returns the one under test. */
export function storeSuite(store) {
  const admitted = async (lease) => (await store().admit(lease)).admitted;

  it("returns every byte as it was put, and nothing for an unknown key", async () => {
    const key = randomUUID();
    const value = Uint8Array.from({ length: 600 }, (_, at) => at % 256).subarray(7);
    const expected = [...value];
    await store().put(key, value, minute);
    value.fill(0);
    expect([...(await store().get(key))]).toEqual(expected);
    await store().put(key, new Uint8Array(), minute);
    expect(await store().get(key)).toHaveLength(0);
    expect(await store().get(randomUUID())).toBeUndefined();
  });

  it("forgets a record at its expiry", async () => {
    const key = randomUUID();
    await store().put(key, Uint8Array.of(1), { ...minute, ttlMs: 30 });
    await vi.waitFor(async () => expect(await store().get(key)).toBeUndefined(), soon);
  });

  it("admits exactly the limit of simultaneous leases", async () => {
    const lease = leases(10);
    const answers = await Promise.all(
      Array.from({ length: 200 }, (_, id) => admitted(lease(`${id}`))),
    );
    expect(answers.filter(Boolean)).toHaveLength(10);
    const refusal = await store().admit(lease("more"));
    expect(refusal.counter).toBe("walks \ud800");
    expect(refusal.retryAfterMs).toBeGreaterThan(0);
    expect(refusal.retryAfterMs).toBeLessThanOrEqual(60_000);
    expect(await admitted(leases(10)("other group"))).toBe(true);
  });

  it("grants all of a lease's claims or none", async () => {
    const lease = leases();
    const claims = (a, b) => ({
      claims: [
        { counter: "a", amount: a, limit: 5e9 },
        { counter: "b", amount: b, limit: 10 },
      ],
    });
    expect(await store().admit(lease("1", claims(5e9, 11)))).toEqual({
      admitted: false,
      counter: "b",
    });
    expect(await admitted(lease("2", claims(5e9, 0)))).toBe(true);
    expect(await admitted(lease("3", claims(1, 1)))).toBe(false);
    await store().release(lease("2"));
    expect(await admitted(lease("4", claims(5e9, 10)))).toBe(true);
  });

  it("counts a lease once, and releases it once", async () => {
    const lease = leases();
    for (const id of ["a", "a", "b", "a"]) expect(await admitted(lease(id))).toBe(true);
    for (const id of ["a", "a", "unknown"]) await store().release(lease(id));
    expect([await admitted(lease("c")), await admitted(lease("d"))]).toEqual([true, false]);
  });

  it("releases a lease at its expiry, and no other", async () => {
    const lease = leases();
    await store().admit(lease("long"));
    await store().admit(lease("short", { ttlMs: 30 }));
    await vi.waitFor(async () => expect(await admitted(lease("next"))).toBe(true), soon);
    await store().release(lease("short"));
    expect(await admitted(lease("one too many"))).toBe(false);
  });
}
