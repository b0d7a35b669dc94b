import type { Schema } from "@mcp-pagination/contract";

export interface Issue {
  readonly message: string;
  readonly code?: string;
  readonly path?: readonly PropertyKey[];
}

export type Validated =
  { readonly value: unknown; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** Both versions of zod implement Standard Schema, which is async only where the schema is. */
export function validate(schema: Schema, value: unknown): Validated | Promise<Validated> {
  const standard = schema["~standard"] as unknown as {
    validate(value: unknown): Validated | Promise<Validated>;
  };
  return standard.validate(value);
}

export function pathOf({ path = [] }: Issue): string {
  return path.map(String).join(".") || "(the whole value)";
}
