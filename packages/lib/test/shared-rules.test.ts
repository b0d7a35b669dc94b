import { expect, it } from "vitest";
import {
  fillPlaceholders,
  isRateLimit,
  maskOpaque,
  mayRetry,
  messageOf,
  pagingPlaceholdersIn,
  placeholderAlone,
  placeholdersIn,
  withoutTokens,
  wordsIn,
} from "../src/index.js";

it("sees the same placeholders wherever they are named or filled", () => {
  const text = "{{ from }}..{{to}} {{a.b}} {{}} {x}";
  expect(placeholdersIn(text)).toEqual(["from", "to", "a.b"]);
  expect(fillPlaceholders(text, (name) => ({ from: "$&", to: "" })[name])).toBe(
    "$&.. {{a.b}} {{}} {x}",
  );
  expect(placeholderAlone("{{ from }}")).toBe("from");
  expect(placeholderAlone("{{from}}{{to}}")).toBeUndefined();
});

it("does not take a template that is searched for as a page's place", () => {
  expect(pagingPlaceholdersIn("{{ page }} {{offset}} {{offset}}")).toEqual(["{{offset}}"]);
});

it("hides a token in each spelling, and leaves a page number", () => {
  const text = 'a/b"c=1 a/b\\"c=1 ?t=a%2Fb%22c%3D1 page 2';
  expect(withoutTokens(text, ['a/b"c=1', "2", 2])).toBe("[token] [token] ?t=[token] page 2");
});

it.each(["A1b2C3d4E5f6G7h8I9j0K1", "eyJvZmZzZXQiOiJhYmMifQ", "MFRGGZDFMZTWQZLKNNWGY"])(
  "masks the unknown token %s",
  (token) => expect(maskOpaque(`try ${token}`)).toBe("try […]"),
);

it.each(["ResourceNotFoundException", "InvalidURLFormatException", "RATE_LIMIT_EXCEEDED_FOR_USER"])(
  "leaves the name %s readable",
  (name) => expect(maskOpaque(name)).toBe(name),
);

it("retries only a status that may pass", () => {
  expect([400, 403, 404, 408, 429, 500, 501, 503].filter(mayRetry)).toEqual([408, 429, 500, 503]);
  expect(isRateLimit(403, true)).toBe(true);
  expect(isRateLimit(403, false)).toBe(false);
});

it.each(["s3UpdatedAt", "S3_UPDATED_AT", "s3-updated.at"])("splits %s into words", (name) => {
  expect(wordsIn(name)).toEqual(["s3", "updated", "at"]);
});

it("gives the reason why a name with several addresses refused a connection", () => {
  const cause = new AggregateError([new Error("connect ECONNREFUSED ::1:80")]);
  expect(messageOf(cause)).toBe("connect ECONNREFUSED ::1:80");
  expect(messageOf(new Error("fetch failed", { cause }))).toBe(
    "fetch failed (connect ECONNREFUSED ::1:80)",
  );
});
