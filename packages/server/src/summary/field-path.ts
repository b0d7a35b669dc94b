// A path such as "labels.name" reaches inside objects, and into every element of a list.
import type { JsonSchema } from "@mcp-pagination/contract/json-schema";
import { isRecord } from "@mcp-pagination/lib";

/** The collector writes the same path as "labels.*.name". */
export const stepsOf = (path: string): string[] => path.split(".").filter((step) => step !== "*");

/** The first step and the rest. A field that is named with dots wins. */
function split(fields: object, steps: readonly string[]): readonly string[] {
  return steps.length > 1 && Object.hasOwn(fields, steps.join(".")) ? [steps.join(".")] : steps;
}

/** The value there, or one flat list of them where the path passes through a list. */
export function valuesAt(value: unknown, steps: readonly string[]): unknown {
  if (Array.isArray(value)) return value.flatMap((each) => valuesAt(each, steps));
  if (steps.length === 0) return value;
  if (!isRecord(value)) return undefined;
  const [step = "", ...rest] = split(value, steps);
  return Object.hasOwn(value, step) ? valuesAt(value[step], rest) : undefined;
}

/** Whether a value of this schema can have anything there. */
export function declares(schema: unknown, steps: readonly string[]): boolean {
  if (!isRecord(schema)) return false;
  if (steps.length === 0) return true;
  const { type, properties, additionalProperties, items = {} } = schema as JsonSchema;
  const branches = [schema.anyOf, schema.oneOf, schema.allOf].flat().filter(isRecord);
  if (branches.length > 0) return branches.some((branch) => declares(branch, steps));
  if (type === "array") return declares(items, steps);
  if (isRecord(properties)) {
    const [step = "", ...rest] = split(properties, steps);
    return declares(
      Object.hasOwn(properties, step) ? properties[step] : additionalProperties,
      rest,
    );
  }
  if (type === "object") return declares(additionalProperties ?? {}, steps.slice(1));
  return type === undefined && !("enum" in schema || "const" in schema);
}
