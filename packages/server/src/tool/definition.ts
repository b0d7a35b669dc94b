import type { Schema } from "@mcp-pagination/contract";
import { toolSchemas, type ToolSchemas } from "@mcp-pagination/contract/json-schema";
import { refuseUnknown, validatorOf, type Validate } from "@mcp-pagination/lib";
import { itemParser } from "../page/item-parser.js";
import type { ItemRules } from "../page/items.js";
import { resolveLimits, type Limits } from "../page/limits.js";
import { checkOptions, checkSwitches } from "../settings.js";
import type { Runtime } from "../walk/runtime.js";
import type { ToolEntry } from "./call.js";
import { declaredFields, withFieldsArgument } from "./fields.js";
import type { AnyOptions as Options, ConsistencyMode } from "./options.js";
import { checkSnapshot } from "./recheck.js";

/** A tool's options, checked and with their defaults filled in. */
export interface Definition extends ItemRules {
  readonly options: Options;
  readonly entry: ToolEntry;
  readonly limits: Limits;
  readonly parseInput: Validate | undefined;
  /** The fields that a caller may choose from, where it may. */
  readonly fields: readonly string[] | undefined;
  readonly mode: ConsistencyMode | ((args: unknown) => ConsistencyMode);
}

const OPTIONS = [
  ...["title", "description", "annotations", "icons", "_meta", "input", "item", "key", "fields"],
  ...["version", "authorize", "cutoff", "source", "sourceOnce", "consistency", "lookup", "limits"],
  ...["allowUnknownArguments", "recheckAccess"],
];
const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"];

const PAGING_DESCRIPTION =
  'Results come in pages. Read coverage first. While a result has a continuation, call again with the same arguments plus that continuation. Count, or say that something does not exist, only after coverage.state is "complete". A short or empty page is not the end.';

export const NEEDS_KEY =
  'key must name the field or fields that identify an item, such as "id". Rows that have none need consistency: "snapshot".';

// A stateless HTTP server registers its tools again for each request.
const generated = new WeakMap<Schema, WeakMap<object, ToolSchemas>>();
const parsers = new WeakMap<Schema, Validate>();
const NO_INPUT = {};

function schemasOf({ input, item }: Options): ToolSchemas {
  const byInput = generated.get(item) ?? new WeakMap<object, ToolSchemas>();
  const schemas = byInput.get(input ?? NO_INPUT) ?? toolSchemas({ input, item });
  generated.set(item, byInput.set(input ?? NO_INPUT, schemas));
  return schemas;
}

function checkKey(options: Options, declared: string[] | undefined): string[] | undefined {
  const { key, consistency = "live" } = options;
  // Whether a live source needs a key is known once it is built. Only one of text can do without.
  const excused =
    consistency === "live" ? declared?.includes("text") !== false : consistency !== "frozen-ids";
  if (key === undefined && excused) return undefined;
  const fields: unknown[] = [key].flat();
  if (fields.length === 0 || !fields.every((field) => typeof field === "string")) {
    throw new TypeError(NEEDS_KEY);
  }
  const missing = declared && fields.find((field) => !declared.includes(field));
  if (missing === undefined) return fields;
  throw new TypeError(`The key field "${missing}" is not in the item schema. Declare it there.`);
}

function checkMode(mode: unknown, { lookup }: Options): ConsistencyMode {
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

function modeOf(options: Options): Definition["mode"] {
  const { consistency = "live", sourceOnce } = options;
  if (typeof consistency === "function") {
    // Otherwise `(args) => args.mode ?? "live"` would be live every time, and never say so.
    return (args) => checkMode(consistency({ ...(args as object), args }), options);
  }
  if (sourceOnce && consistency !== "snapshot") {
    throw new TypeError('sourceOnce needs consistency: "snapshot".');
  }
  return checkMode(consistency, options);
}

export function defineTool(runtime: Runtime, name: string, options: Options): Definition {
  // A misspelt `authorize` would serve every row to everyone.
  checkOptions(name, options, OPTIONS);
  const { title, description, annotations, icons, _meta, input, item } = options;
  refuseUnknown("annotations", annotations, ["title", ...HINTS]);
  for (const icon of icons ?? [])
    checkOptions("An icon", icon, ["src", "mimeType", "sizes", "theme"]);
  if (typeof options.source !== "function") {
    throw new TypeError(`${name} needs source: a function that returns a Source.`);
  }
  const { allowUnknownArguments, recheckAccess } = options;
  checkSwitches({ fields: options.fields, allowUnknownArguments, recheckAccess });
  const mode = modeOf(options);
  if (mode !== "live") runtime.store(`the frozen sets of ${name}`);
  const parseItem = parsers.get(item) ?? itemParser(item);
  parsers.set(item, parseItem);
  const parseInput = input && validatorOf("input", input);
  const schemas = schemasOf(options);
  const declared = declaredFields(schemas);
  const key = checkKey(options, declared);
  if (mode !== "live") checkSnapshot(runtime, name, options);
  const entry = {
    name,
    ...(title !== undefined && { title }),
    description: [description, PAGING_DESCRIPTION].filter(Boolean).join("\n\n"),
    ...(options.fields ? withFieldsArgument(schemas, key) : schemas),
    annotations: { readOnlyHint: true, ...annotations },
    ...(icons && { icons: [...icons] }),
    ...(_meta && { _meta }),
  };
  const fields = options.fields ? declared : undefined;
  const limits = resolveLimits(options.limits);
  return { name, options, entry, key, limits, parseInput, parseItem, fields, mode };
}
