export type Value = string | number | null;

/** A statement, or part of one, with a `?` for each value. */
export class Sql {
  constructor(
    readonly text: string,
    readonly values: readonly Value[] = [],
  ) {}
}

type Part = Value | Sql | readonly Part[];

function fragment(part: Part): Sql {
  if (part instanceof Sql) return part;
  if (part === null || typeof part !== "object") return new Sql("?", [part]);
  // `in ()` is a syntax error, and `in (null)` matches nothing.
  return part.length === 0 ? sql`(null)` : sql`(${join(part)})`;
}

export function join(parts: readonly Part[], separator = ", "): Sql {
  const fragments = parts.map(fragment);
  return new Sql(
    fragments.map(({ text }) => text).join(separator),
    fragments.flatMap(({ values }) => values),
  );
}

/** Binds every value. An array becomes a list in brackets, and other `Sql` is spliced in. */
export function sql(strings: TemplateStringsArray, ...parts: Part[]): Sql {
  const pieces = strings.flatMap((text, at) => [new Sql(text), ...parts.slice(at, at + 1)]);
  return join(pieces, "");
}
