import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { toolSchemas } from "@mcp-pagination/contract/json-schema";
import { expect, it } from "vitest";
import { z } from "zod";
import { built, root } from "../../../tests/support/programs.js";
import { scratchFile, start } from "../../../tests/support/run.js";

function schema(...args) {
  const file = scratchFile("schemas.cjs");
  const zod = JSON.stringify(createRequire(import.meta.url).resolve("zod"));
  writeFileSync(
    file,
    `const { z } = require(${zod});
     setInterval(() => {}, 1000);
     const Row = z.object({ id: z.string() });
     module.exports = { Row, tool: { input: z.object({ q: z.string() }), item: Row }, Dated: z.object({ at: z.date() }) };`,
  );
  return start(built("packages/cli", "schema", file, ...args)).ended;
}

const item = z.object({ id: z.string() });

it.each([
  [["--export", "Row"], { item }],
  [
    ["--export", "tool", "--dialect", "draft-07"],
    { item, input: z.object({ q: z.string() }), dialect: "draft-07" },
  ],
])("prints the schemas for %j", async (args, options) => {
  expect(JSON.parse((await schema(...args)).stdout)).toEqual(toolSchemas(options));
});

it("says which exports there are, and which field JSON cannot carry", async () => {
  expect(await schema()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Row, tool, Dated"),
  });
  expect(await schema("--export", "Dated")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"at"'),
  });
});

it("takes a Standard Schema that is a function, as ArkType's is", async () => {
  const file = scratchFile("schema.mjs");
  const arktype = createRequire(`${root}packages/contract/`).resolve("arktype");
  writeFileSync(
    file,
    `import { type } from ${JSON.stringify(arktype)}; export const Row = type({ id: "string" });`,
  );
  const { stdout } = await start(built("packages/cli", "schema", file)).ended;
  expect(JSON.parse(stdout).outputSchema.properties.items.items).toMatchObject({
    properties: { id: { type: "string" } },
  });
});
