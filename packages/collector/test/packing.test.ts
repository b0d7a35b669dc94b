import { inflateSync } from "node:zlib";
import { expect, it, vi } from "vitest";
import { pack, unpack } from "../src/walk/packing.js";

it.each([0, 4094, 4095, 8190, 70_000])(
  "packs %i characters without Node's zlib, in a form that it opens",
  (length) => {
    const text = "x".repeat(length);
    const absent = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
    const packed = pack(text);
    absent.mockRestore();
    expect(packed.length).toBeGreaterThan(length);
    expect(unpack(packed)).toBe(text);
    expect(JSON.parse(inflateSync(Buffer.from(packed, "base64url")))).toBe(text);
  },
);
