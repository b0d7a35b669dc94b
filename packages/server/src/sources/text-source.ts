import { PaginationError, type Position, type Source } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/lib";
import type { CoreSource } from "../walk/read-batch.js";

/** A line with its line end, or a piece of a long one. Joined, the texts are the whole text. */
export interface TextLine {
  /** From 1. The pieces of one line share it. */
  readonly line: number;
  readonly text: string;
}

interface Place {
  readonly offset: number;
  readonly line: number;
}

/** In UTF-16 units. At six bytes of JSON for each, a piece still fits a model's page. */
const MAX_PIECE = 2000;
const START: Place = { offset: 0, line: 1 };

// A source is built again for each page, and hashing costs far more than comparing.
let last: { readonly text: string; readonly digest: string } | undefined;

function digestOf(text: string): string {
  if (last?.text !== text) last = { text, digest: digest(text, 12) };
  return last.digest;
}

function pieceAt(text: string, offset: number): string {
  const most = text.slice(offset, offset + MAX_PIECE);
  const end = most.indexOf("\n");
  if (end >= 0) return most.slice(0, end + 1);
  // Not through a surrogate pair, or between the two characters of a line end.
  return offset + most.length < text.length ? most.replace(/[\r\uD800-\uDBFF]$/, "") : most;
}

/** Up to `limit` pieces, and the place after each. */
function split(text: string, from: Place, limit: number): { items: TextLine[]; places: Place[] } {
  const items: TextLine[] = [];
  const places: Place[] = [];
  for (let { offset, line } = from; offset < text.length && items.length < limit;) {
    const piece = pieceAt(text, offset);
    items.push({ line, text: piece });
    offset += piece.length;
    if (piece.endsWith("\n")) line++;
    places.push({ offset, line });
  }
  return { items, places };
}

/** A position also holds the length and the digest of the text as it last was. */
function placeOf(text: string, position: Position): Place {
  const [offset, line, length, was] = position as [number, number, number, string];
  if (digestOf(text.slice(0, length)) === was) return { offset, line };
  throw new PaginationError("expired", "The text has changed, and not only at its end.");
}

/** Pages a text by its lines. It needs no key. The text may grow in mid-walk, but not change. */
export function textSource(text: string): Source<TextLine> {
  if (typeof text !== "string") {
    throw new TypeError('textSource needs a string. Read a file with the encoding "utf8".');
  }
  const more = (places: Place[]): boolean => (places.at(-1)?.offset ?? Infinity) < text.length;
  const source: CoreSource<TextLine> = {
    consistency: "live",
    keyless: true,
    fingerprint: "text",

    read: ({ after, limit }) =>
      Promise.resolve().then(() => {
        const { items, places } = split(text, after ? placeOf(text, after) : START, limit);
        const positionAfter = (index: number): Position => {
          const { offset, line } = places[index] as Place;
          return [offset, line, text.length, digestOf(text)];
        };
        if (more(places)) return { items, positionAfter, next: positionAfter(items.length - 1) };
        last = undefined;
        return { items, positionAfter, next: null };
      }),

    readAll({ limit, withItems }) {
      const { items, places } = split(text, START, limit);
      const keys = places.map(({ offset }) => ["#", offset]);
      return Promise.resolve({ keys, items: withItems ? items : undefined, more: more(places) });
    },
  };
  return source;
}
