// `coercedPaths` cannot say where a field ends up behind a transform, or deep in a schema that holds
// itself. There a NULL cannot be put back, so the row is refused before it is sent as "null".
import { definitionOf, fieldsOf, kindOf, wrappedBy, type Step } from "./coerced.js";
import { validatorOf } from "./standard-schema.js";

/** Gives the path of a NULL that `z.coerce` would make a value of. */
export type NullFinder = (value: unknown) => Promise<string[] | undefined>;

/** Where `withNull` puts a NULL back: anywhere below, in this value alone, or nowhere. */
type Mended = "below" | "here" | "nowhere";

interface Search {
  readonly within: readonly unknown[];
  /** The unmended schemas that have been entered, so that a circle ends. */
  readonly known: Map<unknown, NullFinder | undefined>;
  readonly found: { coerces: boolean };
}

const NOTHING = Promise.resolve(undefined);
const IGNORES_ISSUES = { addIssue: (): void => undefined, path: [] };

function anyOf(finders: readonly (NullFinder | undefined)[]): NullFinder | undefined {
  const some = finders.filter((find) => find !== undefined);
  if (some.length <= 1) return some[0];
  return async (value) => (await Promise.all(some.map((find) => find(value)))).find(Boolean);
}

function under(step: Step, find: NullFinder): NullFinder {
  return async (value) => {
    if (typeof value !== "object" || value === null) return undefined;
    const names =
      typeof step === "string"
        ? [step]
        : Object.keys(value).filter((name) => !step.besides.includes(name));
    for (const name of names) {
      const path = await find((value as Record<string, unknown>)[name]);
      if (path) return [name, ...path];
    }
    return undefined;
  };
}

const unless = (skipped: unknown, find: NullFinder | undefined): NullFinder | undefined =>
  find && ((value) => (value === skipped ? NOTHING : find(value)));

function after(first: unknown, find: NullFinder | undefined): NullFinder | undefined {
  if (!find) return undefined;
  return async (value) => {
    const result = await validatorOf("item", first)(value);
    return result.issues ? undefined : find(result.value);
  };
}

/** A union parses by the first option that fits. */
function firstFit(
  options: readonly unknown[],
  finders: readonly (NullFinder | undefined)[],
): NullFinder | undefined {
  if (!finders.some(Boolean)) return undefined;
  return async (value) => {
    for (const [at, option] of options.entries()) {
      if (!(await validatorOf("item", option)(value)).issues) return finders[at]?.(value);
    }
    return undefined;
  };
}

function build(schema: unknown, mended: Mended, search: Search): NullFinder | undefined {
  const def = definitionOf(schema);
  if (!def) return undefined;
  const kind = kindOf(def);
  if (def.coerce) {
    if (mended !== "nowhere") return undefined;
    search.found.coerces = true;
    const invents = (value: unknown): boolean =>
      value === null || (value === undefined && kind === "string");
    return (value) => Promise.resolve(invents(value) ? [] : undefined);
  }

  const within = [...search.within, schema];
  const of = (inner: unknown, state = mended): NullFinder | undefined =>
    finder(inner, state, { ...search, within });
  const fields = fieldsOf(def)?.map(([step, inner]) => {
    const find = of(inner, mended === "below" ? mended : "nowhere");
    return find && under(step, find);
  });
  if (fields) return anyOf(fields);
  if (kind === "nullable") return unless(null, of(def.innerType));
  if (["optional", "default", "prefault"].includes(kind))
    return unless(undefined, of(def.innerType));
  if (def.options)
    return firstFit(
      def.options,
      def.options.map((option) => of(option)),
    );

  const { effect } = def;
  if (effect?.type === "preprocess") {
    const find = of(def.schema, "nowhere");
    return find && (async (value) => find(await effect.transform?.(value, IGNORES_ISSUES)));
  }
  if ("in" in def || effect?.type === "transform") {
    const before = of(def.in ?? def.schema, mended === "below" ? "here" : mended);
    return anyOf([before, after(def.in, of(def.out, "nowhere"))]);
  }
  return anyOf(wrappedBy(def).map((inner) => of(inner)));
}

function finder(schema: unknown, mended: Mended, search: Search): NullFinder | undefined {
  const { within, known } = search;
  if (mended !== "nowhere" && !within.includes(schema)) return build(schema, mended, search);
  if (!known.has(schema)) {
    let find: NullFinder | undefined = undefined;
    known.set(schema, (value) => find?.(value) ?? NOTHING);
    find = build(schema, "nowhere", search);
    known.set(schema, find);
  }
  return known.get(schema);
}

/** Undefined where the schema coerces nothing beyond `coercedPaths`, as most do not. */
export function unseenNullFinder(schema: unknown): NullFinder | undefined {
  const found = { coerces: false };
  const find = finder(schema, "below", { within: [], known: new Map(), found });
  return found.coerces ? find : undefined;
}
