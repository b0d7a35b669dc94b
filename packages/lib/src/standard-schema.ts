// The part of https://standardschema.dev that zod 3, zod 4, Valibot and ArkType all have.

export interface Issue {
  readonly message: string;
  /** zod's, where the schema is zod's. */
  readonly code?: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export type Validated =
  { readonly value: unknown; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** It is asynchronous only where the schema is. */
export type Validate = (value: unknown) => Validated | Promise<Validated>;

/** The function that parses by this schema. It throws at once on what is no schema. */
export function validatorOf(option: string, schema: unknown): Validate {
  // An ArkType schema is a function.
  const standard = (schema as { "~standard"?: { validate?: Validate } } | null | undefined)?.[
    "~standard"
  ];
  if (typeof standard?.validate === "function") return standard.validate.bind(standard);
  throw new TypeError(
    `\`${option}\` must be a schema, such as z.object({ id: z.string() }), from zod 3 or zod 4, or from another library with Standard Schema.`,
  );
}

/** The dotted path of the field at fault, or "" for the value itself. */
export function issuePath({ path = [] }: Issue): string {
  return Array.from(path, (part) => String(typeof part === "object" ? part.key : part)).join(".");
}

/**
 * zod and Valibot drop undeclared fields unless the author asks for a loose object. ArkType keeps
 * them unasked, and so may any library that we do not know.
 */
export function dropsUndeclared(schema: { "~standard": { vendor: string } }): boolean {
  return ["zod", "valibot"].includes(schema["~standard"].vendor);
}

/** Which zod made this schema, if any. Each one's converter silently misreads the other's schemas. */
export function zodVersion(schema: unknown): 3 | 4 | undefined {
  if (typeof schema !== "object" || schema === null) return undefined;
  if ("_zod" in schema) return 4;
  return "_def" in schema && "safeParse" in schema ? 3 : undefined;
}
