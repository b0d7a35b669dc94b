import { validatorOf, zodVersion, type Validated } from "@mcp-pagination/lib";
import { z as z3 } from "zod/v3";
import { z as z4 } from "zod/v4";
import { describedEnvelope } from "./descriptions.js";
import type { Field } from "./envelope.js";
import type { Page } from "./page.js";
import type { InputOf, OutputOf, Schema } from "./schema.js";

/** The envelope in the methods that both versions of zod have. */
function envelopeIn(z: typeof z3, item: z3.ZodTypeAny): unknown {
  const envelope = describedEnvelope();

  function typeOf(field: Field): z3.ZodTypeAny {
    switch (field.type) {
      case "string":
        if (field.enum) return z.enum(field.enum);
        return field.minLength ? z.string().min(field.minLength) : z.string();
      case "integer":
        return z.number().int().min(field.minimum);
      case "number":
        return z.number().min(field.minimum);
      case "boolean":
        return z.boolean();
      case "array":
        return z.array(field.items ? described(field.items) : item);
      case "object": {
        const shape = Object.entries(field.properties).map(
          ([name, inner]) =>
            [name, described(inner, field.required?.includes(name) ?? false)] as const,
        );
        return z.object(Object.fromEntries(shape)).passthrough();
      }
    }
  }

  function described(field: Field, required = true): z3.ZodTypeAny {
    const type =
      field === envelope.properties.continuation ? typeOf(field).nullable() : typeOf(field);
    const schema = required ? type : type.optional();
    return field.description ? schema.describe(field.description) : schema;
  }

  return described(envelope);
}

/** Another library's schema, as one of zod 4. */
function asZod4(schema: Schema): z4.ZodType {
  const validate = validatorOf("item", schema);
  const parsing = z4.unknown().transform((input, context) => {
    const settle = (result: Validated): unknown => {
      if (!result.issues) return result.value;
      for (const { message, path = [] } of result.issues) {
        const keys = Array.from(path, (part) => (typeof part === "object" ? part.key : part));
        context.issues.push({ code: "custom", message, path: keys, input });
      }
      return undefined;
    };
    const result = validate(input);
    return result instanceof Promise ? result.then(settle) : settle(result);
  });
  return parsing.pipe(z4.unknown());
}

/** A page as readers take it: a `null` continuation means none. */
export type WirePage<Item> = Omit<Page<Item>, "continuation"> & {
  readonly continuation?: string | null;
};

/**
 * The zod schema of a page of these items: zod 3 for an item of zod 3, and otherwise zod 4. It
 * checks the fields; `parsePage` also checks that they agree with each other.
 */
export function pageSchema<Item extends z3.ZodTypeAny>(
  item: Item,
): z3.ZodType<WirePage<OutputOf<Item>>, z3.ZodTypeDef, WirePage<InputOf<Item>>>;
export function pageSchema<Item extends Schema>(
  item: Item,
): z4.ZodType<WirePage<OutputOf<Item>>, WirePage<InputOf<Item>>>;
export function pageSchema(item: Schema): unknown {
  const version = zodVersion(item);
  const z = version === 3 ? z3 : (z4 as unknown as typeof z3);
  return envelopeIn(z, (version ? item : asZod4(item)) as unknown as z3.ZodUnknown);
}
