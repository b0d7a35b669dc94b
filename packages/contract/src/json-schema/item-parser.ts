import {
  dropsUndeclared,
  keepDeclared,
  validatorOf,
  type Validate,
  type Validated,
} from "@mcp-pagination/lib";
import type { Schema } from "../schema.js";
import { coercedPaths, withNull } from "./coerced.js";
import { convert } from "./convert.js";
import { inlineReferences } from "./references.js";

type Mend = (row: unknown, item: unknown) => unknown;

function mendOf(item: Schema): Mend | undefined {
  if (!dropsUndeclared(item)) {
    const { schema, definitions } = inlineReferences(convert(item, "output"));
    const root = { ...schema, definitions };
    return (_, parsed) => keepDeclared(root, parsed);
  }
  const paths = coercedPaths(item);
  if (paths.length === 0) return undefined;
  return (row, parsed) => paths.reduce((value, path) => withNull(path, row, value), parsed);
}

/**
 * Parses a row into what the output schema of `toolSchemas` describes: only the declared fields,
 * with any schema library, and null where `z.coerce` met a null.
 */
export function itemParser(item: Schema): Validate {
  const validate = validatorOf("item", item);
  const mend = mendOf(item);
  if (!mend) return validate;
  return (row) => {
    const finish = (result: Validated): Validated =>
      result.issues ? result : { value: mend(row, result.value) };
    const pending = validate(row);
    return pending instanceof Promise ? pending.then(finish) : finish(pending);
  };
}
