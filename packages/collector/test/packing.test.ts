import { inflateSync } from "node:zlib";
import { expect, it } from "vitest";
import { pack, unpack } from "../src/walk/packing.js";

it.each([0, 4094, 4095, 8190, 70_000])(
  "packs %i characters in a form that zlib opens",
  (length) => {
    const text = "x".repeat(length);
    const packed = pack(text);
    expect(unpack(packed)).toBe(text);
    expect(JSON.parse(inflateSync(Buffer.from(packed, "base64url")))).toBe(text);
  },
);
