import { isRecord } from "@mcp-pagination/lib";
import { mapSubschemas, type JsonSchema } from "./json-schema.js";

function resolve(root: JsonSchema, pointer: string): JsonSchema {
  const steps = pointer.split("/").slice(1);
  const target = steps.reduce<unknown>((node, step) => {
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    return (node as JsonSchema | undefined)?.[name];
  }, root);
  if (isRecord(target)) return target;
  throw new TypeError(`The schema refers to ${pointer}, which is not part of it.`);
}

/**
 * Writes references out in full, because some model providers refuse them. Only a schema that
 * contains itself stays one, under `definitions`, which the caller must put at its own root.
 */
export function inlineReferences(root: JsonSchema): {
  schema: JsonSchema;
  definitions: Record<string, JsonSchema>;
} {
  const names = new Map<JsonSchema, string>();
  const definitions: Record<string, JsonSchema> = {};
  const open = new Set<JsonSchema>();

  function write(node: JsonSchema): JsonSchema {
    if (open.has(node) || names.has(node)) {
      const name = names.get(node) ?? `recursive${names.size + 1}`;
      names.set(node, name);
      return { $ref: `#/definitions/${name}` };
    }
    open.add(node);
    const { $ref, $schema, $id, id, definitions: theirs, $defs, ...own } = node;
    const written = {
      ...(typeof $ref === "string" && write(resolve(root, $ref))),
      ...mapSubschemas(own, write),
    };
    open.delete(node);
    const name = names.get(node);
    if (name !== undefined) definitions[name] = written;
    return written;
  }

  return { schema: write(root), definitions };
}
