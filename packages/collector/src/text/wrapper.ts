// Tags and fences around a list.
import { cutShort, TEXT_FORMATS, type TextFormat } from "./layout.js";
import { isPagingKey } from "./line-kinds.js";

export interface Wrapped {
  readonly inner: string;
  readonly rest: string;
  /** The layout that the wrapper names. */
  readonly format: TextFormat | undefined;
}

const TAG = /^\s*<([A-Za-z][\w:.-]{0,120})(?: [\w:-]+=[^<>]{0,300})?>/;
const FENCE = /^```(\w*)\s*$/;
const ABOUT_THE_LIST = /meta|info|header|summary|notice|warning|message$/i;
const FENCED_LIST = /^(?:|te?xt|md|markdown|[ct]sv|ya?ml|toon|jsonl?|ndjson)$/i;

function formatNamed(name: string): TextFormat | undefined {
  const words = name.toLowerCase().replace("yml", "yaml").replace("ndjson", "jsonl").split(/[\W_]/);
  return TEXT_FORMATS.find(
    (format) => words.includes(format) && !/markdown|records|lines/.test(format),
  );
}

export const opensWrapper = (line: string): boolean => TAG.test(line) || FENCE.test(line);

/** Where a wrapper that holds no rows ends, such as `<METADATA>` or a fenced query. Otherwise -1. */
export function asideEnd(text: string, at: number, line: string): number {
  const name = TAG.exec(line)?.[1];
  const aside = name
    ? !formatNamed(name) && (ABOUT_THE_LIST.test(name) || (isPagingKey(name) && name !== "page"))
    : !FENCED_LIST.test(FENCE.exec(line)?.[1] ?? "");
  const closing = name ? `</${name}>` : "\n```";
  const end = aside ? text.indexOf(closing, at) : -1;
  return end < 0 ? -1 : end + closing.length;
}

/**
 * A wrapper runs to its last closing mark, since a row may hold one too. A warning names the tag in
 * mid-sentence, so only a mark at either end of a line counts.
 */
function lastClosing(text: string, mark: string): number {
  for (let at = text.lastIndexOf(mark); at > 0; at = text.lastIndexOf(mark, at - 1)) {
    const after = text.slice(at + mark.length, at + mark.length + 40);
    if (text[at - 1] === "\n" || /^[ \t\r]*(?:\n|<|$)/.test(after)) return at;
  }
  return -1;
}

/** Opens the wrapper that a text starts with. */
export function unwrap(text: string): Wrapped {
  const [opening = "", name = ""] = TAG.exec(text) ?? /^```(\w*)/.exec(text) ?? [];
  const mark = opening.startsWith("`") ? "\n```" : `</${name}>`;
  const end = lastClosing(text, mark);
  if (end < opening.length) throw cutShort(`What it holds in ${opening.trim().slice(0, 60)}`);
  return {
    inner: text.slice(opening.length, end).replace(/^[ \r]*\n/, ""),
    rest: text.slice(end + mark.length),
    format: formatNamed(name),
  };
}
