import { parseJson } from "../json.js";

/** A text block, as the JSON that it holds and the words around that. */
export interface TextParts {
  readonly values: unknown[];
  readonly prose: string;
}

/** JSON under a heading starts a line or follows a colon. Only the first such place is tried. */
const OPENING = /(?:^|: )(?=\[\s*(?:[[\]{"\d])|\{\s*["}])/m;
const CLOSING = /[\]}](?=[ \t]*(?:\r?\n|$))/g;
const MOST_TRIES = 4;

function jsonLines(text: string): unknown[] | undefined {
  if (!/^\{.*\}\r?\n\{/.test(text)) return undefined;
  const values = text.trim().split(/\r?\n/).map(parseJson);
  return values.includes(undefined) ? undefined : values;
}

function embedded(text: string): TextParts | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  // A note after the JSON may end in a bracket too.
  for (const { index } of [...text.matchAll(CLOSING)].slice(-MOST_TRIES).reverse()) {
    const value = parseJson(text.slice(start, index + 1));
    const prose = `${text.slice(0, start)}\n${text.slice(index + 1)}`.replace(/```\w*/g, "").trim();
    // Where more JSON follows, this is one item or one list of several.
    if (value !== undefined)
      return /(?:^[ \t]*|: )[[{]\s{0,200}["{]/m.test(prose)
        ? undefined
        : { values: [value], prose };
  }
  return undefined;
}

export function splitText(text: string): TextParts {
  const value = parseJson(text);
  const values = value === undefined ? jsonLines(text) : [value];
  return values ? { values, prose: "" } : (embedded(text) ?? { values: [], prose: text.trim() });
}
