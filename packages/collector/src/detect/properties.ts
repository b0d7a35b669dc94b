import { isRecord, pagingPlaceholdersIn } from "@mcp-pagination/lib";
import { valueAt } from "../path.js";
import type { Arguments } from "../profiles/ask.js";
import { isPlaceholder } from "../profiles/ask.js";
import { joined } from "../read/fields.js";
import { plain } from "../read/words.js";
import { NESTS, OFFSET, PAGE, SIZES } from "./words.js";

type Schema = Readonly<Record<string, unknown>>;

/** One of a tool's arguments, wherever it stands. */
export interface Property {
  /** As a profile names it, and as the word lists do. */
  readonly argument: string;
  readonly name: string;
  readonly type: "string" | "number" | "boolean" | "object" | undefined;
  readonly text: string;
  readonly schema: Schema;
  readonly required: boolean;
  readonly held: unknown;
  /** It takes one of a few words. */
  readonly choices: boolean;
  /** It is an object that takes fields which it does not declare. */
  readonly open: boolean;
}

const MOST_DEPTH = 3;

const referred = ($ref: string, root: unknown): unknown =>
  valueAt(root, $ref.slice(2).replaceAll("/", "."));

/** A schema, what it refers to, and every branch of its unions. */
export function branchesOf(schema: unknown, root: unknown): Schema[] {
  const found = new Set([schema].filter(isRecord));
  for (const { $ref, anyOf, oneOf, allOf } of found) {
    const inner = [typeof $ref === "string" && referred($ref, root), anyOf, oneOf, allOf];
    for (const each of inner.flat().filter(isRecord)) found.add(each);
  }
  return [...found];
}

/** Follows a reference, and takes the branch of a union that is not null. */
function resolved(schema: unknown, root: unknown, depth = MOST_DEPTH): Schema {
  if (!isRecord(schema)) return {};
  const { $ref, anyOf, oneOf, allOf } = schema;
  const branches: unknown[] = [anyOf, oneOf, allOf].find(Array.isArray) ?? [];
  const inner =
    typeof $ref === "string"
      ? referred($ref, root)
      : branches.find((each) => isRecord(each) && each.type !== "null" && !each.not);
  return inner && depth > 0 ? { ...resolved(inner, root, depth - 1), ...schema } : schema;
}

function typeOf({ type, properties }: Schema, held: unknown): Property["type"] {
  const types: unknown[] = [
    type ?? (properties ? "object" : held === null ? undefined : typeof held),
  ].flat();
  if (types.includes("integer") || types.includes("number")) return "number";
  if (types.includes("array")) return "object";
  return (["string", "object", "boolean"] as const).find((each) => types.includes(each));
}

function propertyOf(
  argument: string,
  name: string,
  schema: Schema = {},
  held?: unknown,
  required = false,
): Property {
  const type = typeOf(schema, held);
  return {
    argument,
    name: plain(name),
    type,
    text: typeof schema.description === "string" ? schema.description.slice(0, 1000) : "",
    schema,
    required,
    held,
    choices: Array.isArray(schema.enum) && type === "string",
    open:
      type === "object" &&
      schema.type !== "array" &&
      !schema.properties &&
      schema.additionalProperties !== false,
  };
}

/** The declared properties, and those that the caller gave where any may stand. */
function within(
  schema: Schema,
  given: unknown,
  at: string,
  root: unknown,
  depth: number,
): Property[] {
  const declared = isRecord(schema.properties) ? schema.properties : {};
  const held = isRecord(given) ? given : {};
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  return [...new Set([...Object.keys(declared), ...Object.keys(held)])].flatMap((name) => {
    const own = resolved(
      Object.hasOwn(declared, name) ? declared[name] : schema.additionalProperties,
      root,
    );
    const argument = joined(at, name);
    // JSON:API has `page: { number, size }`.
    const full = /(?:^|\.)page$/.test(at) && /^(?:number|size)$/.test(name) ? `page${name}` : name;
    const property = propertyOf(
      argument,
      full.replace(/^page\[(after|cursor)\]$/, "cursor"),
      own,
      held[name],
      required.includes(name) && (!at || given !== undefined),
    );
    const nests = depth > 0 && property.type === "object" && NESTS.test(property.name);
    if (!nests) return [property];
    return [
      property,
      ...within(own, held[name], argument, root, depth - 1),
      ...mentioned(property),
    ];
  });
}

/** An object that takes any field may name the upstream's size in its description. */
function mentioned({ argument, open, text, schema }: Property): Property[] {
  const names = open ? (text.match(/(?<=["`])\w+(?=["`])/g) ?? []) : [];
  const name = names.find((each) => SIZES.slice(0, 2).some((list) => list.test(plain(each))));
  const each = isRecord(schema.additionalProperties) ? schema.additionalProperties : {};
  return name ? [propertyOf(joined(argument, name), name, each)] : [];
}

const isNumeric = (name: string): boolean =>
  [OFFSET, PAGE, ...SIZES].some((list) => list.test(plain(name)));

/** `{{offset}}` in any string, and `limit=50` in a path. */
function inStrings(args: Arguments, description: string): Property[] {
  const number = { type: "integer", description: "for pagination" };
  const placeholders = pagingPlaceholdersIn(JSON.stringify(args))
    .filter(isNumeric)
    .map((each) => propertyOf(each, each, number, undefined, true));
  const parameters = Object.entries(args).flatMap(([argument, url]) => {
    if (typeof url !== "string" || !/^(?:path|endpoint|ur[il])$/i.test(argument)) return [];
    if (typeof args.method === "string" && !/^get$/i.test(args.method)) return [];
    const query = new URLSearchParams(url.split(/\?(.*)/s)[1]);
    const usual = /postgrest/i.test(description) ? ["offset", "limit"] : [];
    return [...new Set([...query.keys(), ...usual])]
      .filter((name) => isNumeric(name) && /^\d*$/.test(query.get(name) ?? ""))
      .map((name) => propertyOf(`${argument}?${name}`, name, number, query.get(name) ?? undefined));
  });
  return [...placeholders, ...parameters];
}

export function propertiesOf(
  tool: { name?: unknown; description?: unknown; inputSchema?: unknown },
  args: Arguments,
): Property[] {
  const { name, description, inputSchema } = tool;
  const declared = within(
    resolved(inputSchema, inputSchema),
    args,
    "",
    inputSchema,
    MOST_DEPTH - 1,
  );
  return [
    ...inStrings(args, `${String(name)} ${String(description)}`),
    ...declared.filter(({ held }) => typeof held !== "string" || !isPlaceholder(held)),
  ];
}
