// Each host's file as a release's `wrap` wrote it, beside the file that it was made from.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { rewrite } from "../../packages/cli/src/wrap/rewrite.js";
import { samples } from "./wrapped-samples.js";

const own = { node: process.execPath, script: "/elsewhere/mcp-pagination.js" };

it.each(samples)("$name is undone to the bytes that it was made from", ({ path }) => {
  const { text } = rewrite(readFileSync(path, "utf8"), { config: path, undo: true }, own);
  expect(text).toBe(readFileSync(`${path}.before`, "utf8"));
});
