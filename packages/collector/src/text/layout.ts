export const TEXT_FORMATS = [
  "json",
  "jsonl",
  "csv",
  "tsv",
  "markdown",
  "yaml",
  "toon",
  "records",
  "lines",
] as const;

/** How a list is laid out in a text. */
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** What a decoder made of the start of a text. */
export interface Decoded {
  readonly value: unknown;
  /** The text that follows. */
  readonly rest: string;
}

/** The decoders that need a library. Each throws where its text is damaged. */
export interface TextFormats {
  delimited(text: string, delimiter: string): Decoded;
  table(text: string): Decoded;
  toon(text: string): Decoded;
  yaml(text: string): Decoded;
}

export const HOW_TO_READ_TABLES =
  'For CSV, TSV, Markdown tables, YAML or TOON, pass `formats: textFormats` from "@mcp-pagination/collector/formats".';

export const needsDecoder = (format: string | undefined): boolean =>
  /^(?:csv|tsv|markdown|yaml|toon)$/.test(format ?? "");

/** A list that was read from a text, or a text that stands for an empty one. */
export interface TextList {
  readonly ok: true;
  /** Every later answer of the walk must have it too. An empty page has none. */
  readonly format: TextFormat | undefined;
  /** The rows, or a document that holds them. Undefined on an empty page. */
  readonly value: unknown;
  /** What the text outside the records says about paging, as the fields that JSON would have. */
  readonly notes: Record<string, unknown>;
  /** That text itself. */
  readonly prose: string[];
  /** The layout does not escape what its rows hold. */
  readonly raw: boolean;
  /** Why a walk that holds this answer cannot be complete. */
  readonly doubt?: string;
}

export interface TextProblem {
  readonly ok: false;
  readonly message: string;
  /** The text stops early, so a smaller page may fit. */
  readonly cut: boolean;
}

/** A text, parted into its records and the words around them. */
export interface Parts {
  readonly format?: TextFormat;
  readonly value?: unknown;
  readonly raw?: boolean;
  readonly header?: string;
  /** What follows a structure that has an end of its own, and so is the server's. */
  readonly footer?: string;
  /** What follows the last of some unescaped rows, and so may be a part of it. */
  readonly tail?: string;
  readonly doubt?: string | undefined;
}

/** Thrown for a text that stops before its structure does. */
export const cutShort = (what: string): Error =>
  Object.assign(new Error(`${what} is cut short`), { cut: true });
