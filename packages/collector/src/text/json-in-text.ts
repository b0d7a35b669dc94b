import { isRecord } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import { cutShort, type Parts } from "./layout.js";
import { pagingObject } from "./notes.js";

/** Where the brackets that open at `start` close, or -1. */
export function jsonEnd(text: string, start: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"') quoted = !quoted;
    else if (quoted) at += Number(char === "\\");
    else if ("[{".includes(char)) depth++;
    else if ("]}".includes(char) && --depth === 0) return at + 1;
  }
  return -1;
}

/** Whether JSON opens here. `[FILE] a`, `[1] a` and `[ ] a` are entries. */
export function opensJson(text: string, at: number): boolean {
  return /^(?:\[\s*(?:[{"]|\[\s*[[\]{"\d-]|\d[\d,.\s]*(?:\][ \t\r]*(?:\n|$)|$)|\][ \t\r]*(?:\n|$))|\{\s*["}])/.test(
    text.slice(at, at + 400),
  );
}

function valueAt(text: string, start: number): [value: unknown, end: number] {
  const end = jsonEnd(text, start);
  const value = end < 0 ? undefined : parseJson(text.slice(start, end));
  // A notice after the cut may happen to close the brackets.
  if (value === undefined) throw cutShort("Its JSON is damaged or");
  return [value, end];
}

/** The JSON that a text opens with: one value, or an object on each line. */
export function readJson(text: string, asLines: boolean): Parts {
  const values: unknown[] = [];
  const gap = /\s*(?=\{)/y;
  let [value, end] = valueAt(text, 0);
  values.push(value);
  while (isRecord(value)) {
    gap.lastIndex = end;
    if (!gap.test(text)) break;
    const next = valueAt(text, gap.lastIndex);
    if (pagingObject(next[0])) break;
    [value, end] = next;
    values.push(value);
  }
  const footer = text.slice(end);
  return values.length > 1 || (asLines && isRecord(value))
    ? { format: "jsonl", value: values, footer }
    : { format: "json", value, footer };
}
