import assert from "node:assert/strict";
// #region schemas
import { toolSchemas } from "@mcp-pagination/contract/json-schema";
import { z } from "zod";

const { inputSchema, outputSchema } = toolSchemas({
  input: z.object({ project: z.string().describe("The project's key.") }),
  item: z.object({ id: z.string(), assignee: z.string().nullable() }),
  dialect: "2020-12",
});
// #endregion

const fields = (schema: Record<string, unknown>): string[] => Object.keys(schema.properties ?? {});
assert.deepEqual(fields(inputSchema), ["project", "continuation", "pageSize"]);
assert.deepEqual(fields(outputSchema), ["coverage", "continuation", "items"]);
