import { toolSchemas, type ToolSchemasOptions } from "@mcp-pagination/contract/json-schema";
import { isRecord } from "@mcp-pagination/lib";
import { loadModule } from "../load-module.js";
import { UsageError } from "../usage.js";
import type { SchemaFlags } from "./command.js";

/** An ArkType schema is a function. */
const isSchema = (value: unknown): boolean =>
  (isRecord(value) || typeof value === "function") && "~standard" in value;

function asOptions(value: unknown): ToolSchemasOptions | undefined {
  if (isSchema(value)) return { item: value } as ToolSchemasOptions;
  return isRecord(value) && isSchema(value.item)
    ? (value as unknown as ToolSchemasOptions)
    : undefined;
}

async function load(path: string): Promise<Record<string, unknown>> {
  const loaded = await loadModule(path);
  // Node cannot name every export of a CommonJS module, but its default holds them all.
  const { default: whole } = loaded;
  return isRecord(whole) && !asOptions(whole) ? { ...whole, ...loaded } : loaded;
}

export async function printSchemas(path: string, flags: SchemaFlags): Promise<void> {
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
        : `${path} exports no schema of zod or of another library with Standard Schema.`,
    );
  }
  const { input, item } = options;
  console.log(JSON.stringify(toolSchemas({ input, item, dialect: flags.dialect }), null, 2));
}
