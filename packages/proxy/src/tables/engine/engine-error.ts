/** Bytes of a query. */
export interface Span {
  readonly at: number;
  readonly length: number;
}

/** What DuckDB says of a query that it cannot run. It is for `advise` to put into words. */
export class EngineError extends Error {
  /** In lower case: "parser", "binder", "conversion"… Empty where the words are our own. */
  readonly kind: string;
  readonly span: Span | undefined;

  constructor(fields: Readonly<Partial<Record<string, string>>>) {
    super(fields.error_message ?? fields.exception_message);
    this.kind = (fields.error_type ?? fields.exception_type ?? "").toLowerCase();
    const [at, length = 0] = (fields.location ?? fields.position)?.match(/\d+/g)?.map(Number) ?? [];
    this.span = at === undefined ? undefined : { at, length };
  }

  /** From the text of a thrown error, which ends in JSON where DuckDB wrote it. */
  static of(text: string): EngineError {
    try {
      return new EngineError(JSON.parse(text.slice(text.indexOf("{"))) as Record<string, string>);
    } catch {
      return new EngineError({ error_message: text });
    }
  }
}
