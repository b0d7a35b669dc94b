import { expect, it } from "vitest";
import { isPlainToken } from "../src/check/tokens.js";

it.each([
  ["after:ticket-e", true],
  ["offset=20", true],
  ["AnJ0c2V4YW1wbGUtaGFuZGw", false],
  ["abcdefghijk=", false],
])("takes %s for a position written in the open: %s", (token, plain) => {
  expect(isPlainToken({ pages: [{ token }], keys: new Set() })).toBe(plain);
});
