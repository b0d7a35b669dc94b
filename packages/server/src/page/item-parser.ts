import type { Schema } from "@mcp-pagination/contract";
import {
  coercedPaths,
  dropsUndeclared,
  keepDeclared,
  standardJsonSchema,
  unseenNullFinder,
  validatorOf,
  withNull,
  type Validate,
  type Validated,
} from "@mcp-pagination/lib";

function mending(validate: Validate, mend: (row: unknown, item: unknown) => unknown): Validate {
  return (row) => {
    const finish = (result: Validated): Validated =>
      result.issues ? result : { value: mend(row, result.value) };
    const pending = validate(row);
    return pending instanceof Promise ? pending.then(finish) : finish(pending);
  };
}

function declaredOnly(item: Schema, validate: Validate): Validate {
  const output = standardJsonSchema("item", item, "output");
  const input = standardJsonSchema("item", item, "input");
  const parse = mending(validate, (_, parsed) => keepDeclared(output, parsed));
  if (JSON.stringify(input) === JSON.stringify(output)) return parse;
  // Nothing says what `.pipe((row) => ({ ...row }))` returns, so it is shown only declared fields.
  return (row) => parse(keepDeclared(input, row));
}

function refusingCoercedNulls(item: Schema, validate: Validate): Validate {
  const find = unseenNullFinder(item);
  if (!find) return validate;
  return async (row) => {
    const result = await validate(row);
    const path = result.issues ? undefined : await find(row);
    if (!path) return result;
    throw new TypeError(
      `An item has no value at ${path.join(".") || "its root"}, where z.coerce would make one up. Add .nullable() or .nullish() to that field.`,
    );
  };
}

/**
 * Parses a row into what the tool's output schema describes: only the declared fields, with any
 * schema library, and null where `z.coerce` met a null.
 */
export function itemParser(item: Schema): Validate {
  const validate = refusingCoercedNulls(item, validatorOf("item", item));
  if (!dropsUndeclared(item)) return declaredOnly(item, validate);
  const paths = coercedPaths(item);
  if (paths.length === 0) return validate;
  return mending(validate, (row, parsed) =>
    paths.reduce((value, path) => withNull(path, row, value), parsed),
  );
}
