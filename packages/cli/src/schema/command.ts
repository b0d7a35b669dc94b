import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  toolSchemas,
  type Dialect,
  type ToolSchemasOptions,
} from "@mcp-pagination/contract/json-schema";
import { Command, Option } from "commander";
import { isRecord } from "../json-file.js";
import { messageOf, UsageError } from "../usage.js";

const HELP = `
The export is a zod schema of one item, or an object { input, item }, such as a paged tool's
options. The module is run. It prints { inputSchema, outputSchema }.

Example:
  mcp-pagination schema dist/tickets.js --export Ticket`;

const isSchema = (value: unknown): boolean => isRecord(value) && "~standard" in value;

function asOptions(value: unknown): ToolSchemasOptions | undefined {
  if (isSchema(value)) return { item: value } as ToolSchemasOptions;
  return isRecord(value) && isSchema(value.item)
    ? (value as unknown as ToolSchemasOptions)
    : undefined;
}

async function load(path: string): Promise<Record<string, unknown>> {
  try {
    const loaded = (await import(pathToFileURL(resolve(path)).href)) as Record<string, unknown>;
    // Node cannot name every export of a CommonJS module, but its default holds them all.
    const { default: whole } = loaded;
    return isRecord(whole) && !asOptions(whole) ? { ...whole, ...loaded } : loaded;
  } catch (error) {
    const hint = /\.[cm]?ts$/.test(path)
      ? ' For TypeScript, build it, or set NODE_OPTIONS="--import tsx".'
      : "";
    throw new UsageError(`Cannot load ${path}: ${messageOf(error)}.${hint}`);
  }
}

async function printSchemas(
  path: string,
  flags: { export?: string; dialect: Dialect },
): Promise<void> {
  const exported = await load(path);
  // The module may have started a timer or a server.
  setImmediate(() => process.stdout.write("", () => process.exit()));
  const names = Object.keys(exported).filter((name) => asOptions(exported[name]));
  const options = asOptions(
    exported[flags.export ?? (names.length === 1 ? names.join() : "default")],
  );
  if (!options) {
    throw new UsageError(
      names.length > 0
        ? `Give --export one of: ${names.join(", ")}.`
        : `${path} exports no zod schema.`,
    );
  }
  const { input, item } = options;
  console.log(JSON.stringify(toolSchemas({ input, item, dialect: flags.dialect }), null, 2));
}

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
    .action(printSchemas);
}
