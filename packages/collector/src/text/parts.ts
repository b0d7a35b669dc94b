// Unwraps a text and decodes it. There is no second try: a damaged structure throws.
import { readJson } from "./json-in-text.js";
import {
  cutShort,
  HOW_TO_READ_TABLES,
  type Decoded,
  type Parts,
  type TextFormat,
  type TextFormats,
} from "./layout.js";
import { isNote, isSignal, linesOf } from "./line-kinds.js";
import { readLines } from "./lines.js";
import { findOpening, type Opening } from "./opening.js";
import { readRecords } from "./records.js";
import { unwrap, type Wrapped } from "./wrapper.js";

export interface Context {
  /** The layout of the walk's earlier answers. */
  readonly format: TextFormat | undefined;
  readonly formats: TextFormats | undefined;
  /** The server's notes stand beside the text, so it has no footer. */
  readonly bare: boolean;
}

const MOST_WRAPPERS = 3;
const SPLIT_ROW = "A cell spans lines, so the rows cannot be told apart.";
/** A server that limits its text's length may cut it inside the last value, which still decodes. */
const CUT_NOTICE =
  /\b(?:truncated|cut off)\b.{0,80}\b(?:length|characters|chars|bytes|tokens|too l)/i;
const ERROR =
  /^\W{0,8}(?:\w+ ){0,3}(?:\w*error|exception|failed|traceback|denied|forbidden|unauthori[sz]ed|unavailable|too many requests|rate.?limit\w*|timed out|\w*not.found|invalid(?! page))(?::|\s|\.?$)/i;

function decoders({ formats }: Context, format: TextFormat): TextFormats {
  if (formats) return formats;
  throw new Error(`It is in the format "${format}". ${HOW_TO_READ_TABLES.slice(0, -1)}`);
}

function escaped(format: TextFormat, { value, rest }: Decoded): Parts {
  if (CUT_NOTICE.test(rest.slice(0, 400))) throw cutShort("It");
  return { format, value, footer: rest };
}

function delimited(text: string, delimiter: string, context: Context): Parts {
  const format = delimiter === "\t" ? "tsv" : "csv";
  const decoded = decoders(context, format).delimited(text, delimiter);
  if (delimiter === "," || delimiter === ";") return escaped(format, decoded);
  // Nothing shows that such a server quotes. If it does not, two rows' quotes may have joined them.
  const spans = (row: object): boolean =>
    Object.values(row).some((cell: string) => cell.includes("\n"));
  const joined = (decoded.value as object[]).some(spans);
  const doubt = joined ? SPLIT_ROW : undefined;
  if (decoded.rest.includes("\t")) throw cutShort("Its table has a line that is no row, or");
  return { format, value: decoded.value, raw: true, tail: decoded.rest, doubt };
}

function markdown(text: string, context: Context): Parts {
  const { value, rest } = decoders(context, "markdown").table(text);
  // The server's own last bar comes after all that a row can hold.
  const closed = /^[^\n]*\|[ \r]*\n/.test(text);
  const doubt =
    /\|[ \r]*(?:\n|$)/.test(rest) || (!closed && rest.includes("|")) ? SPLIT_ROW : undefined;
  return {
    format: "markdown",
    value,
    raw: true,
    doubt,
    [closed && !doubt ? "footer" : "tail"]: rest,
  };
}

/** The layout is taken from the wrapper's name. For YAML that is the only way, since bullets parse as YAML. */
function named({ inner, format }: Wrapped, context: Context): Parts | undefined {
  if (inner.trim() === "") return { value: [] };
  if (format === "csv" || format === "tsv") {
    const found = findOpening(inner, format);
    if (found?.kind === format && found.at > 0) return undefined;
    return delimited(
      inner,
      found?.kind === format ? found.delimiter : { csv: ",", tsv: "\t" }[format],
      context,
    );
  }
  if (format === "yaml" || format === "toon")
    return escaped(format, decoders(context, format)[format](inner));
  return format && readJson(inner.trim(), format === "jsonl" || context.format === "jsonl");
}

function wrapped(text: string, context: Context, depth: number): Parts | undefined {
  if (depth >= MOST_WRAPPERS) return undefined;
  const wrapper = unwrap(text);
  const inner = named(wrapper, context) ?? partsOf(wrapper.inner, context, depth + 1);
  return inner && { ...inner, footer: `${inner.footer ?? ""}\n\n${wrapper.rest}` };
}

function decode(
  opening: Opening,
  body: string,
  header: string,
  context: Context,
): Parts | undefined {
  switch (opening.kind) {
    case "json":
      return readJson(body, context.format === "jsonl");
    case "toon":
      return escaped("toon", decoders(context, "toon").toon(body));
    case "markdown":
      return markdown(body, context);
    case "csv":
    case "tsv":
      return delimited(body, opening.delimiter, context);
    case "records":
      return readRecords(body, opening.isHead, context.bare);
    default: {
      const promised = header.trimEnd().endsWith(":") || linesOf(header).some(isSignal);
      return readLines(body, promised || context.format === "lines");
    }
  }
}

/** Undefined for an error or other prose. A text of nothing but notes is all header. */
export function partsOf(text: string, context: Context, depth = 0): Parts | undefined {
  const opening = findOpening(text, context.format);
  if (!opening) return { header: text };
  const [header, body] = [text.slice(0, opening.at), text.slice(opening.at)];
  if (opening.kind === "lines" || opening.kind === "records") {
    if (ERROR.test(text.slice(0, 200).trimStart().split("\n", 1)[0] ?? "")) return undefined;
    if (opening.kind === "lines" && body.length < 1000 && linesOf(body.trim()).every(isNote)) {
      return { header: text, doubt: "The words that say that the list is empty may be a row." };
    }
  }
  const parts =
    opening.kind === "wrapper"
      ? wrapped(body, context, depth)
      : decode(opening, body, header, context);
  return (
    parts && {
      ...parts,
      header: `${header}\n${parts.header ?? ""}`,
      doubt: parts.doubt ?? opening.doubt,
    }
  );
}
