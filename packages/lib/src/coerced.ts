// `z.coerce` makes "null", 0 or false of a NULL, and so invents a value. Such a field stays null.
import { isRecord } from "./is-record.js";
import { zodVersion } from "./standard-schema.js";

/** A field or an index by its name, or all of them besides those that are declared. */
export type Step = string | { readonly besides: readonly string[] };
export type CoercedPath = readonly Step[];

/** A schema's definition, by the names of zod 3 and zod 4 together. */
interface Definition {
  readonly coerce?: boolean;
  readonly type?: unknown;
  readonly typeName?: string;
  readonly shape?: object | (() => object);
  readonly items?: readonly unknown[];
  readonly getter?: () => unknown;
  readonly options?: readonly unknown[];
  readonly effect?: {
    readonly type: string;
    readonly transform?: (value: unknown, context: object) => unknown;
  };
  readonly [inner: string]: unknown;
}

export function definitionOf(schema: unknown): Definition | undefined {
  const version = zodVersion(schema);
  if (version === 4) return (schema as { _zod: { def: Definition } })._zod.def;
  return version && (schema as { _def: Definition })._def;
}

export const kindOf = (def: Definition): string =>
  def.typeName?.slice(3).toLowerCase() ?? String(def.type);

/** The schemas of what an object, array, record or tuple holds. Undefined for any other kind. */
export function fieldsOf(def: Definition): [Step, unknown][] | undefined {
  const inside = (declared: object = {}, others?: unknown): [Step, unknown][] => [
    ...Object.entries(declared),
    [{ besides: Object.keys(declared) }, others],
  ];
  const kind = kindOf(def);
  if (kind === "array") return inside({}, def.element ?? def.type);
  if (kind === "record") return inside({}, def.valueType);
  if (kind === "tuple") return inside(def.items, def.rest);
  if (kind !== "object") return undefined;
  const shape = typeof def.shape === "function" ? (def.shape as () => object)() : def.shape;
  return inside(shape, def.catchall);
}

/** The schemas that are given the same value as this one. */
export function wrappedBy(def: Definition): unknown[] {
  const { innerType, schema, type, left, right, options = [] } = def;
  return [def.getter?.(), innerType, schema, type, left, right, ...options];
}

/** The fields that zod coerces straight from the row, and that are not nullable already. */
export function coercedPaths(schema: unknown, within: readonly unknown[] = []): CoercedPath[] {
  const def = definitionOf(schema);
  if (!def || within.includes(schema)) return [];
  if (def.coerce) return [[]];

  const of = (inner: unknown): CoercedPath[] => coercedPaths(inner, [...within, schema]);
  const fields = fieldsOf(def);
  if (fields) return fields.flatMap(([step, inner]) => of(inner).map((path) => [step, ...path]));
  if (kindOf(def) === "nullable") return of(def.innerType).filter((path) => path.length > 0);
  if (def.effect?.type === "preprocess") return [];
  // After a transform, the fields inside may have other names.
  if ("in" in def || def.effect?.type === "transform") {
    return of(def.in ?? def.schema).filter((path) => path.length === 0);
  }
  return wrappedBy(def).flatMap(of);
}

/** The item with null at the path, where the row had no value there. */
export function withNull(path: CoercedPath, row: unknown, item: unknown): unknown {
  const [step, ...rest] = path;
  if (step === undefined) {
    return row === null || (row === undefined && item === "undefined") ? null : item;
  }
  if (typeof row !== "object" || row === null) return item;
  const inner = (name: string, value: unknown): unknown =>
    (typeof step === "string" ? name === step : !step.besides.includes(name))
      ? withNull(rest, (row as Record<string, unknown>)[name], value)
      : value;
  if (Array.isArray(item)) return item.map((each, at) => inner(String(at), each));
  if (!isRecord(item)) return item;
  let result = item;
  for (const name of typeof step === "string" ? [step] : Object.keys(item)) {
    const value = inner(name, item[name]);
    if (name in item && value !== item[name]) result = { ...result, [name]: value };
  }
  return result;
}
