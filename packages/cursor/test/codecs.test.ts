import { memoryStore } from "@mcp-pagination/store";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { digest, handleCodec, newWalkId, sealedCodec } from "../src/index.js";

const secret = "a-secret-for-tests-0123456789abcdef";
const other = "another-secret-for-tests-0123456789";
const binding = { audience: "tool:search", tenant: "acme", subject: "u1" };
const invalid = { code: "invalid_continuation" };

function state(overrides = {}) {
  return {
    walk: newWalkId(),
    page: 5000,
    delivered: 500_000,
    cutoff: Date.now(),
    expiresAt: Date.now() + 3_600_000,
    digests: { args: digest("a"), scope: digest("b"), source: digest("c") },
    position: ["2026-10-22T09:00:00.123456+00:00", 1_234_567],
    ...overrides,
  };
}

afterEach(() => vi.useRealTimers());

describe.each([
  ["sealed", () => sealedCodec({ secrets: [secret] }), 160],
  ["sealed with a store", () => sealedCodec({ secrets: [secret], store: memoryStore() }), 160],
  ["handle", () => handleCodec(memoryStore()), 24],
])("%s codec", (_, make, maxLength) => {
  it("returns any state exactly, as often as asked", async () => {
    const codec = make();
    const units = fc.array(fc.integer({ min: 0, max: 0xffff }), { maxLength: 300, size: "max" });
    const part = fc.oneof(
      fc.string({ unit: "binary" }),
      units.map((codes) => String.fromCharCode(...codes)),
      fc.constant(`\uFEFF${"x".repeat(300)}`),
      fc.maxSafeInteger(),
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
      fc.constant(null),
    );
    const maybe = (value) => fc.option(value, { nil: undefined });
    const fields = fc.record({
      position: fc.array(part, { maxLength: 4 }),
      cutoff: fc.integer({ min: -2e12, max: 4e12 }),
      total: maybe(fc.nat()),
      chunks: maybe(fc.nat()),
      bytes: maybe(fc.nat()),
      gaps: maybe(fc.array(fc.record({ reason: fc.string(), count: fc.nat() }), { minLength: 1 })),
    });
    await fc.assert(
      fc.asyncProperty(fields, async (overrides) => {
        const sent = state(overrides);
        const token = await codec.encode(sent, binding);
        expect(await codec.decode(token, binding)).toEqual(sent);
        expect(await codec.decode(token, binding)).toEqual(sent);
      }),
    );
  });

  it("is short, and shows nothing of its state", async () => {
    const sent = state();
    const token = await make().encode(sent, binding);
    expect(token.length).toBeLessThanOrEqual(maxLength);
    const bytes = Buffer.from(token, "base64url");
    expect(bytes.includes("2026-10")).toBe(false);
    expect(bytes.includes(Buffer.from(sent.walk, "base64url"))).toBe(false);
  });

  it.each([
    { subject: "u2" },
    { subject: undefined },
    { tenant: "globex" },
    { audience: "tool:other" },
    { session: "s1" },
    { tenant: "acmeu", subject: "1" },
  ])("refuses the binding %o", async (change) => {
    const codec = make();
    const token = await codec.encode(state(), binding);
    await expect(codec.decode(token, { ...binding, ...change })).rejects.toMatchObject(invalid);
  });

  it("refuses every one-character change", async () => {
    const codec = make();
    const token = await codec.encode(state(), binding);
    const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_+/= !\n";
    const changed = new Set();
    for (let at = 0; at <= token.length; at++) {
      changed.add(token.slice(0, at) + token.slice(at + 1));
      for (const letter of alphabet) {
        changed.add(token.slice(0, at) + letter + token.slice(at + 1));
        changed.add(token.slice(0, at) + letter + token.slice(at));
      }
    }
    changed.delete(token);
    const answers = new Set();
    for (const text of changed) {
      answers.add(await codec.decode(text, binding).catch((error) => error.code));
    }
    expect([...answers]).toEqual(["invalid_continuation"]);
  });

  it("refuses arbitrary input with one code", async () => {
    const codec = make();
    const encoded = fc
      .tuple(fc.integer({ min: 0, max: 3 }), fc.uint8Array({ maxLength: 200, size: "max" }))
      .map(([version, bytes]) => Buffer.from([version, ...bytes]).toString("base64url"));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string({ unit: "binary" }), encoded), async (text) => {
        await expect(codec.decode(text, binding)).rejects.toMatchObject(invalid);
      }),
      { numRuns: 1000 },
    );
  });

  it("never issues one token twice", async () => {
    const [codec, sent] = [make(), state()];
    const tokens = await Promise.all(
      Array.from({ length: 2000 }, () => codec.encode(sent, binding)),
    );
    expect(new Set(tokens).size).toBe(2000);
  });

  it("expires", async () => {
    vi.useFakeTimers();
    const codec = make();
    const token = await codec.encode(state(), binding);
    vi.advanceTimersByTime(3_599_999);
    expect((await codec.decode(token, binding)).page).toBe(5000);
    vi.advanceTimersByTime(1);
    await expect(codec.decode(token, binding)).rejects.toMatchObject({ code: "expired" });
  });
});

describe("secrets", () => {
  it("rotate: the first seals, and all open", async () => {
    const old = sealedCodec({ secrets: [secret] });
    const rotated = sealedCodec({ secrets: [other, secret] });
    expect((await rotated.decode(await old.encode(state(), binding), binding)).page).toBe(5000);
    const fresh = await rotated.encode(state(), binding);
    await expect(old.decode(fresh, binding)).rejects.toMatchObject(invalid);
    expect((await sealedCodec({ secrets: [other] }).decode(fresh, binding)).page).toBe(5000);
  });

  it.each([[[]], [["x".repeat(31)]], [[secret, undefined]], [secret]])("%o throws", (secrets) => {
    expect(() => sealedCodec({ secrets })).toThrow(/openssl rand/);
  });
});

describe("long tokens", () => {
  const long = (length) => state({ position: ["x".repeat(length)] });

  it("become handles where there is a store", async () => {
    const codec = sealedCodec({ secrets: [secret], store: memoryStore() });
    const token = await codec.encode(long(50_000), binding);
    expect(token).toHaveLength(23);
    expect((await codec.decode(token, binding)).position[0]).toHaveLength(50_000);
  });

  it("are issued only if they would be accepted", async () => {
    const codec = sealedCodec({ secrets: [secret] });
    const token = await codec.encode(long(12_000), binding);
    expect((await codec.decode(token, binding)).position[0]).toHaveLength(12_000);
    await expect(codec.encode(long(13_000), binding)).rejects.toThrow(/add a store/);
  });

  it("are refused before they are decoded", async () => {
    const codec = sealedCodec({ secrets: [secret] });
    const oversized = "A".repeat(1_000_000);
    const from = vi.spyOn(Buffer, "from");
    await expect(codec.decode(oversized, binding)).rejects.toMatchObject(invalid);
    expect(from.mock.calls.some(([value]) => value === oversized)).toBe(false);
    from.mockRestore();
  });
});

it("seals and opens the same tokens with and without Node's cipher", async () => {
  const onNode = sealedCodec({ secrets: [secret] });
  const absent = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  const elsewhere = sealedCodec({ secrets: [secret] });
  expect(absent).toHaveBeenCalledWith("crypto");
  absent.mockRestore();
  const sent = state();
  for (const [sealer, opener] of [
    [onNode, elsewhere],
    [elsewhere, onNode],
  ]) {
    const token = await sealer.encode(sent, binding);
    expect(await opener.decode(token, binding)).toEqual(sent);
    await expect(opener.decode(token, { ...binding, subject: "u2" })).rejects.toMatchObject(
      invalid,
    );
  }
});
