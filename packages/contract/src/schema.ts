/** A zod 3 or zod 4 schema, described by the part that both share. */
export interface Schema<Input = unknown, Output = Input> {
  readonly "~standard": {
    readonly vendor: string;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

export type InputOf<S extends Schema<unknown, unknown>> = NonNullable<
  S["~standard"]["types"]
>["input"];
export type OutputOf<S extends Schema<unknown, unknown>> = NonNullable<
  S["~standard"]["types"]
>["output"];

/** Which zod made this schema. Each one's converter silently misreads the other's schemas. */
export function zodVersion(schema: unknown): 3 | 4 {
  if (typeof schema === "object" && schema !== null) {
    if ("_zod" in schema) return 4;
    if ("_def" in schema && "safeParse" in schema) return 3;
  }
  throw new TypeError("Expected a zod 3 or zod 4 schema, such as z.object({ id: z.string() }).");
}
