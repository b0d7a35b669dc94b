// The sentences beside a list: warnings, messages and prose.
import { isRecord } from "@mcp-pagination/lib";
import type { Answer } from "./answer.js";
import type { Field } from "./fields.js";
import {
  HARMLESS,
  IN_SENTENCES,
  IN_WARNINGS,
  OFF_TOPIC,
  WARNING,
  WARNS,
  type Meaning,
} from "./stems.js";

export interface Remark {
  readonly text: string;
  /** The server meant it as a warning, so its reader is shown it whatever it says. */
  readonly warns: boolean;
}

const LONGEST = 1000;
/** A notice stands among the first or last blocks and lines, and not in the middle of many. */
const EDGE = 10;
/** A line that shows one of the items, or their JSON. */
const ENTRY = /^\s*(?:(?:[-•|]|\d+[.)]) |\[\s*[{"]|\{\s*"|"[^"]*":)/;
/** A summary may show only the start of a row's text. */
const SHOWN = { least: 12, most: 30 };

export function stringsIn(value: unknown, depth = 4): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth === 0) return [];
  return Object.values(value).flatMap((each) => stringsIn(each, depth - 1));
}

function inField({ name, value, holder }: Field): Remark[] {
  // A record's `notes` or `message` is somebody's text.
  if (WARNING.test(name) && (!holder.isRecord || name.includes("warn"))) {
    const texts = [value].flat().map((each) => stringsIn(each).join(": "));
    return texts.filter(Boolean).map((text) => ({ text, warns: true }));
  }
  if (holder.isRecord || WARNING.test(holder.name) || /^(?:q|query|sql|jql|filter)$/.test(name))
    return [];
  const texts = name === "messages" && Array.isArray(value) ? value.map(messageIn) : [value];
  return texts
    .filter((text): text is string => typeof text === "string" && text.includes(" "))
    .filter((text) => text.length <= LONGEST)
    .map((text) => ({ text, warns: WARNS.test(text) }));
}

/** A log line has a level. Without one it may be a chat's message. */
function messageIn(entry: unknown): unknown {
  if (!isRecord(entry)) return entry;
  const level = [entry.level, entry.severity, entry.type].find((each) => typeof each === "string");
  const text = [entry.message, entry.text].find((each) => typeof each === "string");
  return /warn|error|notice/i.test(level ?? "") && text ? `Warning: ${text}` : undefined;
}

export function meaningOf({ text, warns }: Remark): Meaning | undefined {
  const sentences = text
    .slice(0, LONGEST)
    .replaceAll("_", " ")
    .split(/(?<=[.;]) /);
  const said = sentences
    .filter((each) => !OFF_TOPIC.test(each))
    .join(" ")
    .replace(HARMLESS, "");
  const forms = warns ? [...IN_WARNINGS, ...IN_SENTENCES] : IN_SENTENCES;
  return forms.find(([, form]) => form.test(said))?.[0];
}

/** Where the prose shows the items once more, each of their texts accounts for one line. */
function lessRows(lines: Remark[], all: number, items: readonly unknown[]): Remark[] {
  if (lines.length === 0 || all < items.length) return lines;
  const left = [...lines];
  for (const text of stringsIn(items, 5)) {
    const start = text.slice(0, SHOWN.most);
    const at = left.findIndex((line) => line.text.includes(start));
    // "open" or "a" stands in a notice too.
    const telling = (): boolean =>
      start.length >= SHOWN.least || meaningOf({ text, warns: false }) !== undefined;
    if (at >= 0 && telling()) left.splice(at, 1);
  }
  return left;
}

const edgesOf = <Part>(all: readonly Part[]): Part[] =>
  all.filter((_, at) => at < EDGE || at >= all.length - EDGE);

function inProse({ prose, items }: Answer): Remark[] {
  const blocks = prose.map((text) => text.split("\n").filter((line) => line.trim() !== ""));
  const lines = edgesOf(blocks)
    .flatMap(edgesOf)
    .filter((line) => !ENTRY.test(line))
    .map((line) => ({ text: line.slice(0, LONGEST), warns: WARNS.test(line) }))
    .filter((line) => line.warns || meaningOf(line) !== undefined);
  return lessRows(lines, blocks.flat().length, items);
}

export const remarksIn = (answer: Answer): Remark[] => [
  ...answer.rest.flatMap(inField),
  ...inProse(answer),
];
