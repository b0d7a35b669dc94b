/** A schema of zod 3, zod 4 or another library with Standard Schema, by the part that they share. */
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
