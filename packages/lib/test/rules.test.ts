import { createHash } from "node:crypto";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { clip, inert, inertLines, oneLine, refuseUnknown } from "../src/index.js";

afterEach(() => vi.restoreAllMocks());

it.each(["with", "without"])("gives Node's bytes and digests %s Node's modules", async (how) => {
  if (how === "without") vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  vi.resetModules();
  const lib = await import("../src/index.js");
  const anyText = fc.string({
    unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)),
  });
  fc.assert(
    fc.property(anyText, fc.uint8Array(), (text, bytes) => {
      expect(lib.digest(text, 43)).toBe(createHash("sha256").update(text).digest("base64url"));
      expect(lib.byteLength(text)).toBe(Buffer.byteLength(text));
      expect(lib.fromUtf8(lib.toUtf8(`\uFEFF${text}`))).toBe(`\uFEFF${text.toWellFormed()}`);
      expect(lib.toBase64Url(bytes)).toBe(Buffer.from(bytes).toString("base64url"));
      expect(lib.fromBase64Url(lib.toBase64Url(bytes))).toEqual(bytes);
    }),
  );
  for (const length of [...Array(200).keys(), 100_000]) {
    const text = "x".repeat(length);
    expect(lib.digest(text, 43)).toBe(createHash("sha256").update(text).digest("base64url"));
  }
  const long = new Uint8Array(500_000).map((_, at) => at);
  expect(lib.toBase64Url(long)).toBe(Buffer.from(long).toString("base64url"));
  await lib.nextTurn();
});

describe("the names of options", () => {
  const known = ["key", "item", "splitBy", "budget", "authorize", "direction"];
  const given = (options) => () => refuseUnknown("f", options, known);

  it.each([
    ["splitby", "splitBy"],
    ["split_by", "splitBy"],
    ["budgets", "budget"],
    ["bugdet", "budget"],
    ["keys", "key"],
    ["authorise", "authorize"],
    ["autorise", "authorize"],
  ])("%s is taken for %s", (name, near) => {
    expect(given({ [name]: 1 })).toThrow(`f has no option "${name}". Did you mean "${near}"?`);
  });

  it("refuses every unknown key, and lists the known ones", () => {
    expect(() => refuseUnknown("f", { dir: 1 }, known)).toThrow(
      /"direction"\? Its options are key/,
    );
    expect(() => refuseUnknown("f", { logger: 1 }, known)).toThrow(/"logger"\. Its options/);
  });
});

it("keeps text from steering a terminal", () => {
  const text = "a\u001b[2J\nb\u202e\u2028";
  expect(inert(text)).toBe("a\\u001b[2J\\u000ab\\u202e\\u2028");
  expect(inertLines(text)).toBe("a\\u001b[2J\nb\\u202e\\u2028");
  expect(oneLine(text)).toBe("a [2J b");
  expect(clip("a😀b", 2)).toBe("a…");
});
