import type { Schema } from "@mcp-pagination/contract";
import { toolSchemas } from "@mcp-pagination/contract/json-schema";
import type { Runtime } from "../runtime.js";
import { knownSettings } from "../settings.js";
import { resolveLimits, type Limits } from "./limits.js";
import type { ConsistencyMode, ToolOptions } from "./options.js";

type Schemas = ReturnType<typeof toolSchemas>;

/** A tool's options, checked and with their defaults filled in. */
export interface Definition {
  readonly name: string;
  readonly options: ToolOptions<Schema, unknown>;
  readonly key: readonly string[];
  readonly limits: Limits;
  readonly schemas: Schemas;
}

const SETTINGS = [
  ...["title", "description", "annotations", "input", "item", "key", "version"],
  ...["authorize", "cutoff", "source", "consistency", "lookup", "limits"],
];

// A stateless HTTP server registers its tools again for each request.
const generated = new WeakMap<Schema, WeakMap<Schema, Schemas>>();

function schemasOf({ input, item }: Definition["options"]): Schemas {
  const known = generated.get(item)?.get(input ?? item);
  if (known) return known;
  const schemas = toolSchemas({ input, item });
  generated.set(item, (generated.get(item) ?? new WeakMap()).set(input ?? item, schemas));
  return schemas;
}

function checkKey(key: unknown, { outputSchema }: Schemas): readonly string[] {
  const fields: unknown[] = Array.isArray(key) ? key : [key];
  if (fields.length === 0 || !fields.every((field) => typeof field === "string")) {
    throw new TypeError('key must name the field or fields that identify an item, such as "id".');
  }
  const page = outputSchema as { properties?: { items?: { items?: { properties?: object } } } };
  const declared = page.properties?.items?.items?.properties;
  const missing = declared && fields.find((field) => !(field in declared));
  if (missing === undefined) return fields;
  throw new TypeError(`The key field "${missing}" is not in the item schema. Declare it there.`);
}

export function checkMode(mode: unknown, { lookup }: Definition["options"]): ConsistencyMode {
  if (mode !== "live" && mode !== "frozen-ids" && mode !== "snapshot") {
    throw new TypeError(`consistency must be live, frozen-ids or snapshot, not ${String(mode)}.`);
  }
  if (mode === "frozen-ids" && !lookup) {
    throw new TypeError(
      "frozen-ids needs a lookup option, which finds items by key under the access rules alone.",
    );
  }
  return mode;
}

export function defineTool(
  runtime: Runtime,
  name: string,
  options: Definition["options"],
): Definition {
  // A misspelt `authorize` would serve every row to everyone.
  knownSettings(name, options, SETTINGS);
  const { consistency = "live" } = options;
  if (typeof options.source !== "function") {
    throw new TypeError(`${name} needs source: a function that returns a Source.`);
  }
  if (typeof consistency !== "function") checkMode(consistency, options);
  if (consistency !== "live") runtime.store(`the frozen sets of ${name}`);
  const schemas = schemasOf(options);
  const key = checkKey(options.key, schemas);
  return { name, options, key, limits: resolveLimits(options.limits), schemas };
}
