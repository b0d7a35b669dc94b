// The pieces of the schema by which a profile is read.
import { nearName } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";

/** Strict, because a misspelt `incomplete` would otherwise switch a safeguard off. */
export function object<Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  const unknown = (name: string): string => {
    const near = nearName(name, Object.keys(shape));
    return `unknown field "${name}"${near ? ` (did you mean "${near}"?)` : ""}`;
  };
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map(unknown).join(", ")
        : "expected an object",
  });
}

export const oneOf = (...names: string[]): z.ZodMiniType =>
  z.enum(names, `expected "${names.join('" or "')}"`);

export function atLeast(least: number): z.ZodMiniType {
  const error = `expected a whole number, ${least} or more`;
  return z.int(error).check(z.gte(least, error));
}

export const oneOrMore = (expected: string, one: z.ZodMiniType): z.ZodMiniType =>
  z.union([one, z.array(one).check(z.minLength(1, "expected at least one"))], {
    error: `expected ${expected}, or a list of them`,
  });

export const path = z.string("expected a path").check(z.minLength(1, "expected a path"));
export const flag = z.optional(z.boolean("expected true or false"));
/** How a number is sent. */
export const spelling = z.optional(oneOf("string", "number"));
