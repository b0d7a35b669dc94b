import { coercedPaths, refuseUnknown } from "@mcp-pagination/lib";
import { describedEnvelope } from "../descriptions.js";
import type { Schema } from "../schema.js";
import { allowNull } from "./allow-null.js";
import { convert } from "./convert.js";
import type { Dialect, JsonSchema } from "./json-schema.js";
import { portable } from "./portable.js";
import { inlineReferences } from "./references.js";

export interface ToolSchemasOptions {
  /** An object schema of the tool's own arguments. */
  readonly input?: Schema | undefined;
  readonly item: Schema;
  /** 2020-12, the protocol's default, unless you say otherwise. */
  readonly dialect?: Dialect | undefined;
}

export interface ToolSchemas {
  readonly inputSchema: JsonSchema & { readonly type: "object" };
  readonly outputSchema: JsonSchema & { readonly type: "object" };
}

const LABELS = new Map([
  ["2020-12", "https://json-schema.org/draft/2020-12/schema"],
  ["draft-07", "http://json-schema.org/draft-07/schema#"],
]);

const PAGING_ARGUMENTS = {
  continuation: {
    type: "string",
    description:
      "The previous page's continuation, unchanged, with the same other arguments. Leave it out for the first page.",
  },
  pageSize: {
    type: "integer",
    description: "The most items wanted on this page. The server may send fewer.",
  },
};

type Part = ReturnType<typeof inlineReferences>;

function inputPart(input: Schema | undefined): Part {
  const { schema, definitions } = inlineReferences(
    input ? convert(input, "input") : { type: "object" },
  );
  if (schema.type !== "object") {
    throw new TypeError(
      "input must be one z.object({ … }), or the like in another library. Put a union inside a field.",
    );
  }
  const own = (schema.properties ?? {}) as JsonSchema;
  const clash = Object.keys(PAGING_ARGUMENTS).find((name) => name in own);
  if (clash) throw new TypeError(`Paging adds an argument named "${clash}". Rename yours.`);
  return { schema: { ...schema, properties: { ...own, ...PAGING_ARGUMENTS } }, definitions };
}

function outputPart(item: Schema): Part {
  const { schema, definitions } = inlineReferences(convert(item, "output"));
  const items = coercedPaths(item).reduce(allowNull, schema);
  const envelope = structuredClone(describedEnvelope());
  const { description, ...token } = envelope.properties.continuation ?? {};
  const properties = {
    ...envelope.properties,
    continuation: { anyOf: [token, { type: "null" }], description },
    items: { ...envelope.properties.items, items },
  };
  return { schema: { ...envelope, properties }, definitions };
}

/** The JSON Schemas of a paged tool. It throws on what JSON cannot carry. */
export function toolSchemas(options: ToolSchemasOptions): ToolSchemas {
  refuseUnknown("toolSchemas", options, ["input", "item", "dialect"]);
  const { input, item, dialect = "2020-12" } = options;
  const $schema = LABELS.get(dialect);
  if (!$schema) throw new TypeError('dialect must be "2020-12" or "draft-07".');
  const finish = ({ schema, definitions }: Part): ToolSchemas["inputSchema"] => ({
    $schema,
    type: "object",
    ...portable(
      { ...schema, ...(Object.keys(definitions).length > 0 && { definitions }) },
      dialect,
    ),
  });
  return { inputSchema: finish(inputPart(input)), outputSchema: finish(outputPart(item)) };
}
