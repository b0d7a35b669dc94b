import { expect, it } from "vitest";
import { redactor } from "../src/index.js";

it("removes a URL's password, and leaves its host readable", () => {
  const redact = redactor({
    env: { DATABASE_URL: "postgres://app:s3cret-word@10.20.30.40:5432/db" },
  });
  expect(redact("s3cret-word was refused at 10.20.30.40")).toBe(
    "[redacted] was refused at 10.20.30.40",
  );
});
