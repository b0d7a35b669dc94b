// Edits of a list or a table that the opposite edit takes back exactly. The parsers' own writers
// reformat the lines that they touch, and drop the comments beside what they remove.
import type { Pair, Span, Value } from "./layout.js";

export interface Edit extends Span {
  readonly content: string;
}

export const edit = (start: number, end: number, content = ""): Edit => ({ start, end, content });

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let at = 0;
  const parts = edits
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map(({ start, end, content }) => {
      const kept = text.slice(at, start);
      at = end;
      return kept + content;
    });
  return parts.join("") + text.slice(at);
}

/** A line break and the indent, where this starts a line, and else one space. */
export function gapBefore(text: string, { start }: Span): string {
  let at = start;
  while (text[at - 1] === " " || text[at - 1] === "\t") at--;
  if (text[at - 1] !== "\n") return " ";
  return text.slice(at - (text[at - 2] === "\r" ? 2 : 1), start);
}

export const lineBreakOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

export function endOfLine(text: string, from: number): number {
  let at = from;
  while (at < text.length && text[at] !== "\r" && text[at] !== "\n") at++;
  return at;
}

/** Replaces the start of a list. The items that it still ends with keep their text and comments. */
export function editList(
  text: string,
  list: Value,
  wanted: readonly unknown[],
  spell: (item: unknown) => string,
): Edit {
  const [dropped, added] = [[...(list.items ?? [])], [...wanted]];
  const [first] = dropped;
  let kept: Value | undefined;
  while (dropped.length > 0 && dropped.at(-1)?.scalar === added.at(-1)) {
    kept = dropped.pop();
    added.pop();
  }
  const words = added.map(spell);
  if (!first) return edit(list.start + 1, list.start + 1, words.join(", "));
  const comma = `,${gapBefore(text, first)}`;
  if (kept) return edit(first.start, kept.start, [...words, ""].join(comma));
  const last = dropped.at(-1) ?? first;
  const end = words.length > 0 || last.comma === undefined ? last.end : last.comma + 1;
  return edit(first.start, end, words.join(comma));
}

/** New pairs after this one: between its braces, or on lines below it. */
export function insertion(text: string, anchor: Pair, pairs: readonly string[]): Edit {
  const gap = gapBefore(text, anchor);
  const lead = anchor.siblings ? `,${gap}` : gap === " " ? lineBreakOf(text) : gap;
  // After `jira.command = …` comes `jira.args = …`.
  const dotted = text.slice(anchor.start, anchor.keys.at(-1)?.start);
  const at = anchor.siblings ? anchor.end : endOfLine(text, anchor.end);
  return edit(at, at, pairs.map((pair) => lead + dotted + pair).join(""));
}

/** Each pair goes with one comma: the one before it, unless no pair stays in front. */
export function removal(text: string, pair: Pair, gone: ReadonlySet<Pair>): Edit[] {
  const { siblings, start, end, comma } = pair;
  if (!siblings) return [edit(start - gapBefore(text, pair).replace(/^ $/, "").length, end)];
  const at = siblings.indexOf(pair);
  const blank = (from: number, to: number): boolean => text.slice(from, to).trim() === "";
  if (siblings.slice(0, at).every((earlier) => gone.has(earlier))) {
    if (comma === undefined) return [edit(start, end)];
    const next = siblings[at + 1]?.start;
    return [edit(start, next !== undefined && blank(comma + 1, next) ? next : comma + 1)];
  }
  const before = siblings[at - 1]?.comma as number;
  // After a comment, the line break has to stay.
  return [edit(before, before + 1), edit(blank(before + 1, start) ? before + 1 : start, end)];
}
