import { PaginationError } from "@mcp-pagination/contract";
import type { JsonSchema, ToolSchemas } from "@mcp-pagination/contract/json-schema";
import type { Item } from "../page/items.js";

type PageSchema = JsonSchema & { properties: { items: { items: JsonSchema } } };

const itemSchema = ({ outputSchema }: ToolSchemas): JsonSchema =>
  (outputSchema as JsonSchema as PageSchema).properties.items.items;

/** Undefined where the item is not one object, as with a union. */
export function declaredFields(schemas: ToolSchemas): string[] | undefined {
  const { properties } = itemSchema(schemas);
  return properties ? Object.keys(properties) : undefined;
}

/** Adds the `fields` argument. Clients check results, so only the key may stay required. */
export function withFieldsArgument(given: ToolSchemas, key: readonly string[] = []): ToolSchemas {
  const schemas = structuredClone(given);
  const fields = declaredFields(schemas);
  if (!fields?.length) throw new TypeError("fields needs an item that is an object with fields.");
  const parameters = schemas.inputSchema.properties as JsonSchema;
  if ("fields" in parameters) {
    throw new TypeError('fields: true adds an argument named "fields". Rename yours.');
  }
  const always = key.length > 0 ? ` ${key.join(" and ")} will always come.` : "";
  parameters.fields = {
    type: "array",
    items: { type: "string", enum: fields },
    description: `The fields wanted of each item, the same on every page. Leave it out for all of them.${always}`,
  };
  itemSchema(schemas).required = [...key];
  return schemas;
}

/** The wanted fields and the key, in the schema's order. Undefined is all of them. */
export function chooseFields(
  declared: readonly string[],
  key: readonly string[] | undefined,
  given: unknown,
): string[] | undefined {
  // Some hosts send a list as text: "id, title", or JSON.
  const wanted = typeof given === "string" ? (given.match(/[^\s,"[\]][^,"[\]]*/g) ?? []) : given;
  if (wanted === undefined) return undefined;
  const names = [wanted].flat().map((name) => (typeof name === "string" ? name.trim() : name));
  if (!names.every((name) => typeof name === "string" && declared.includes(name))) {
    throw new PaginationError("invalid_arguments", `fields: choose from ${declared.join(", ")}`);
  }
  if (names.length === 0) return undefined;
  return declared.filter((field) => names.includes(field) || key?.includes(field));
}

export function project(item: Item, fields: readonly string[]): Item {
  return Object.fromEntries(Object.entries(item).filter(([field]) => fields.includes(field)));
}
