import { isRecord } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import { isPagingKey } from "./line-kinds.js";
import type { Fields } from "./notes.js";

/** The text of an answer, and what stands beside it. */
export interface Envelope {
  readonly text: string;
  readonly fields: Fields;
  /** The server's sentences in other fields and blocks. */
  readonly beside: string[];
}

const HOLDS_TEXT = /^(?:results?|content|text|output|data|body|response|messages)$/;
const STATES_SUCCESS = /^(?:ok|success|status|type)$/;

/** JSON whose only content is a text: `{ result: "…" }`, or `{ messages: "…", pagination_info: "…" }`. */
function opened(value: unknown): Envelope | undefined {
  if (typeof value === "string") return { text: value, fields: {}, beside: [] };
  if (!isRecord(value)) return undefined;
  const entries = Object.entries(value);
  const paging = entries.filter(([name]) => isPagingKey(name) || /meta/.test(name));
  const [[name, text] = [], ...others] = entries.filter(
    (entry) => !paging.includes(entry) && !STATES_SUCCESS.test(entry[0]),
  );
  if (name === undefined || typeof text !== "string" || others.length > 0) return undefined;
  if (paging.length > 0 ? /error|message$/i.test(name) : !HOLDS_TEXT.test(name)) return undefined;
  const isWords = ([, each]: [string, unknown]): boolean =>
    typeof each === "string" && each.includes(" ");
  return {
    text,
    fields: Object.fromEntries(paging.filter((entry) => !isWords(entry))),
    beside: paging.filter(isWords).map(([, words]) => String(words)),
  };
}

/** Undefined where the answer is JSON and holds no such text. */
export function envelopeOf(structured: unknown, blocks: readonly string[]): Envelope | undefined {
  const values = blocks.map(parseJson);
  const words = blocks.filter((_, at) => values[at] === undefined);
  const found = [structured, ...values].map(opened).find(Boolean);
  if (found) {
    const others = words.filter((block) => !block.includes(found.text));
    // Words that hold the same text and more are the fuller form.
    if (others.length === words.length || words.includes(found.text)) {
      return { ...found, beside: [...found.beside, ...others] };
    }
  }
  const onlyJson = words.length === 0 && (blocks.length > 0 || structured !== undefined);
  return onlyJson
    ? undefined
    : { text: words.join("\n\n"), fields: found?.fields ?? {}, beside: found?.beside ?? [] };
}
