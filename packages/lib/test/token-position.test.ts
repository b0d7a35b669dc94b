import { expect, it } from "vitest";
import { mayBePosition } from "../src/index.js";

const afterPageOne = (token) => mayBePosition(token, { read: 100, firstSize: 100 });

it.each(["100", "pg2", "page_2", "cursor:99", btoa("cursor:99"), "0x64", "0064", "CGQ=", "CGQQAA"])(
  "%s may be a position after the first hundred items",
  (token) => expect(afterPageOne(token)).toBe(true),
);

it.each(["cus_Qx7", "cursor:4711", "p2", "9f3a", "CAU=", btoa('{"id":99}')])(
  "%s shows no position",
  (token) => expect(afterPageOne(token)).toBe(false),
);
