import { decode } from "@toon-format/toon";
import { parseJson } from "../json.js";
import { jsonEnd } from "../text/json-in-text.js";
import { cutShort, type Decoded } from "../text/layout.js";

/** A quoted string, which stays, or a whole value of 16 digits or more, which would be rounded. */
const LONG_INTEGER = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|(?<=[:-] |[,\t|]| {2})-?\d{16,}(?=[,\t|]|$)/gm;

const exact = (text: string): string =>
  /\d{16}/.test(text)
    ? text.replace(LONG_INTEGER, (part) =>
        part.startsWith('"') || Number.isSafeInteger(Number(part)) ? part : `"${part}"`,
      )
    : text;

/** Some servers splice indented JSON into TOON, where no line may end in an open bracket. */
function withoutJson(text: string, mark: string): [toon: string, values: unknown[]] {
  const opening = /[[{]\n/g;
  const values: unknown[] = [];
  let toon = "";
  let end = 0;
  for (let found; (found = opening.exec(text)); opening.lastIndex = end) {
    toon += `${text.slice(end, found.index)}${mark}${values.length}`;
    end = jsonEnd(text, found.index);
    if (end < 0) throw cutShort("Its TOON");
    values.push(parseJson(text.slice(found.index, end)));
  }
  return [toon + text.slice(end), values];
}

/** Reads TOON, which has no blank lines. Its arrays state their lengths, so a lost row is an error. */
export function toon(text: string): Decoded {
  const blank = text.search(/\n\r?\n/);
  const end = blank < 0 ? text.length : blank;
  const mark = `json${crypto.randomUUID()}_`;
  const [source, values] = withoutJson(text.slice(0, end), mark);
  let value: unknown;
  try {
    value = decode(exact(source));
  } catch {
    throw cutShort("Its TOON is damaged or");
  }
  const restored = (_: string, each: unknown): unknown =>
    typeof each === "string" && each.startsWith(mark)
      ? values[Number(each.slice(mark.length))]
      : each;
  return {
    value: values.length > 0 ? JSON.parse(JSON.stringify(value), restored) : value,
    rest: text.slice(end),
  };
}
