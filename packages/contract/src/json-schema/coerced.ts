// `z.coerce` makes "null", 0 or false of a NULL, and so invents a value. Such a field stays null.
import { isRecord } from "@mcp-pagination/lib";
import { zodVersion } from "../schema.js";
import { mapSubschemas, type JsonSchema } from "./json-schema.js";

/** The steps to a field. `EACH` is every element of a list, or every value of a record. */
export type Path = readonly (string | typeof EACH)[];
const EACH: unique symbol = Symbol("each");

/** A schema's definition, by the names of zod 3 and zod 4 together. */
interface Definition {
  readonly coerce?: boolean;
  readonly type?: unknown;
  readonly typeName?: string;
  readonly shape?: object | (() => object);
  readonly options?: readonly unknown[];
  readonly effect?: { readonly type: string };
  readonly [inner: string]: unknown;
}

/** The fields that zod coerces straight from the row, and that are not nullable already. */
export function coercedPaths(schema: unknown, within: readonly unknown[] = []): Path[] {
  const version = zodVersion(schema);
  if (!version || within.includes(schema)) return [];
  const def =
    version === 4
      ? (schema as { _zod: { def: Definition } })._zod.def
      : (schema as { _def: Definition })._def;
  if (def.coerce) return [[]];

  const of = (inner: unknown): Path[] => coercedPaths(inner, [...within, schema]);
  const under = (step: Path[number], inner: unknown): Path[] =>
    of(inner).map((path) => [step, ...path]);
  const kind = def.typeName?.slice(3).toLowerCase() ?? def.type;
  if (kind === "nullable") return of(def.innerType).filter((path) => path.length > 0);
  if (kind === "array") return under(EACH, def.element ?? def.type);
  if (kind === "record") return under(EACH, def.valueType);
  if (kind === "object") {
    const shape = typeof def.shape === "function" ? (def.shape as () => object)() : def.shape;
    return Object.entries(shape ?? {}).flatMap(([name, field]) => under(name, field));
  }
  if (def.effect?.type === "preprocess") return [];
  // After a transform, the fields inside may have other names.
  if ("in" in def || def.effect?.type === "transform") {
    return of(def.in ?? def.schema).filter((path) => path.length === 0);
  }
  const wrapped = [def.innerType, def.schema, def.type, def.left, def.right];
  return [...wrapped, ...(def.options ?? [])].flatMap(of);
}

/** The item with null at the path, where the row had no value there. */
export function withNull(path: Path, row: unknown, item: unknown): unknown {
  const [step, ...rest] = path;
  if (step === undefined) {
    return row === null || (row === undefined && item === "undefined") ? null : item;
  }
  if (typeof row !== "object" || row === null) return item;
  const inner = (name: string | number, value: unknown): unknown =>
    withNull(rest, (row as Record<string, unknown>)[name], value);
  if (Array.isArray(item)) return step === EACH ? item.map((each, at) => inner(at, each)) : item;
  if (!isRecord(item)) return item;
  let result = item;
  for (const name of step === EACH ? Object.keys(item) : [step]) {
    const value = inner(name, item[name]);
    if (name in item && value !== item[name]) result = { ...result, [name]: value };
  }
  return result;
}

/** The JSON Schema with null allowed at the path. */
export function allowNull(schema: JsonSchema, path: Path): JsonSchema {
  const [step, ...rest] = path;
  if (step === undefined) {
    const { description, ...type } = schema;
    return { anyOf: [type, { type: "null" }], description };
  }
  const { properties, items, additionalProperties, anyOf, oneOf, allOf } = schema;
  const branches = [anyOf, oneOf, allOf].flat();
  const targets =
    step === EACH ? [items, additionalProperties] : [isRecord(properties) && properties[step]];
  return mapSubschemas(schema, (inner) => {
    if (branches.includes(inner)) return allowNull(inner, path);
    return targets.includes(inner) ? allowNull(inner, rest) : inner;
  });
}
