/** A table that was found in a text. */
export interface TextTable {
  readonly columns: readonly string[];
  readonly rows: Record<string, string>[];
  /** The text above and below it. */
  readonly around: string;
}

/** Readers of lists that are not JSON. Each gives undefined unless the text holds one whole table. */
export interface TextFormats {
  csv(text: string): TextTable | undefined;
  markdown(text: string): TextTable | undefined;
}

export const HOW_TO_READ_TABLES =
  'For CSV or Markdown, pass `formats: textFormats` from "@mcp-pagination/collector/formats".';
