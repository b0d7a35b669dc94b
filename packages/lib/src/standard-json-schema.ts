import { messageOf } from "./message-of.js";

type JsonSchema = Record<string, unknown>;
type Side = "input" | "output";

const KEEPS_ITS_TYPE =
  /^(trim.*|to_.*_case|to_m.._value|normalize|brand|flavor|readonly|(sort|filter)_items)$/;

function notJson({ code }: { code: string }): never {
  throw new Error(`A ${code === "date" ? "Date" : "bigint or symbol"} is no JSON. Use a string.`);
}

/** Makes each converter act as zod's: leave out a check that it cannot state, and refuse a type. */
const libraryOptions = (json: boolean): Readonly<Record<string, object>> => ({
  arktype: {
    fallback: {
      ...(json && { date: notJson, domain: notJson }),
      default: ({ base }: { base: JsonSchema }) => base,
    },
  },
  valibot: {
    overrideAction(context: {
      valibotAction: Record<"kind" | "type", string>;
      jsonSchema: JsonSchema;
    }) {
      const { kind, type } = context.valibotAction;
      return kind === "validation" || KEEPS_ITS_TYPE.test(type) ? context.jsonSchema : undefined;
    },
  },
});

type Converter = Record<Side, (options: { target: string; libraryOptions?: object }) => JsonSchema>;

/** The draft-07 schema of a library with Standard JSON Schema. */
export function standardJsonSchema(
  option: "input" | "item",
  schema: { "~standard": { vendor: string } },
  side: Side,
): JsonSchema {
  const { vendor, jsonSchema } = schema["~standard"] as { vendor: string; jsonSchema?: Converter };
  if (!jsonSchema) {
    const mend =
      vendor === "valibot"
        ? "Wrap it in toStandardJsonSchema() from @valibot/to-json-schema."
        : `Use a version of ${vendor} that has Standard JSON Schema, or its converter to that.`;
    throw new TypeError(`\`${option}\` cannot describe itself in JSON Schema. ${mend}`);
  }
  // A row may hold a Date or a bigint. What is sent or received may not.
  const json = option === "input" || side === "output";
  try {
    return jsonSchema[side]({ target: "draft-07", libraryOptions: libraryOptions(json)[vendor] });
  } catch (cause) {
    throw new TypeError(`JSON Schema cannot express \`${option}\`: ${messageOf(cause)}`, { cause });
  }
}
