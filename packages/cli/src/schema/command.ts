import type { Dialect } from "@mcp-pagination/contract/json-schema";
import { Command, Option } from "commander";

export interface SchemaFlags {
  readonly export?: string;
  readonly dialect: Dialect;
}

const HELP = `
The export is the schema of one item, or an object { input, item }, such as a paged tool's
options. It may be zod, or any Standard Schema that gives JSON Schema. The module is run.
It prints { inputSchema, outputSchema }.

Example:
  mcp-pagination schema dist/tickets.js --export Ticket`;

export function schemaCommand(): Command {
  return new Command("schema")
    .description("print the JSON Schemas of a paged tool")
    .argument("<module>", "a JavaScript module")
    .option("--export <name>", "which export; by default the only schema, or the default export")
    .addOption(
      new Option("--dialect <name>", "of JSON Schema")
        .choices(["2020-12", "draft-07"])
        .default("2020-12"),
    )
    .addHelpText("after", HELP)
    .action(async (path: string, flags: SchemaFlags) => {
      await (await import("./run.js")).printSchemas(path, flags);
    });
}
