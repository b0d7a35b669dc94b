// jsonc-parser's own `modify` reformats the lines that it touches, and drops comments beside what
// it removes. These edits change only the values, so that an undo gives the same bytes back.
import { isDeepStrictEqual } from "node:util";
import {
  applyEdits,
  createScanner,
  getNodeValue,
  parseTree,
  type Edit,
  type Node,
} from "jsonc-parser";
import type { Entry } from "./entry.js";

const treeOf = (text: string): Node => parseTree(text, [], { allowTrailingComma: true }) as Node;
const end = ({ offset, length }: Node): number => offset + length;
const span = (from: number, to: number, content = ""): Edit => ({
  offset: from,
  length: to - from,
  content,
});

/** Of two with one name, the last counts, as it does for the host. */
const property = (object: Node | undefined, key: string): Node | undefined =>
  object?.children?.findLast(({ children }) => children?.[0]?.value === key);
const valueNode = (pair: Node | undefined): Node | undefined => pair?.children?.[1];

/** A line break and the indent, where the node starts a line, and else one space. */
function gapBefore(text: string, { offset }: Node): string {
  const before = text.slice(0, offset);
  return /\r?\n[ \t]*$/.exec(before.slice(before.trimEnd().length))?.[0] ?? " ";
}

/** Replaces the start of a list. The items that it still ends with keep their text and comments. */
function editList(text: string, list: Node, wanted: readonly unknown[]): Edit {
  const dropped = [...(list.children ?? [])];
  const added = wanted.map((item) => JSON.stringify(item));
  const [first] = dropped;
  let kept: Node | undefined;
  while (
    dropped.length > 0 &&
    JSON.stringify(getNodeValue(dropped.at(-1) as Node)) === added.at(-1)
  ) {
    kept = dropped.pop();
    added.pop();
  }
  if (!first) return span(list.offset + 1, list.offset + 1, added.join(", "));
  const comma = `,${gapBefore(text, first)}`;
  if (kept) return span(first.offset, kept.offset, [...added, ""].join(comma));
  const last = end(dropped.at(-1) ?? first);
  return span(
    first.offset,
    added.length > 0 ? last : (commaAfter(text, last) ?? last - 1) + 1,
    added.join(comma),
  );
}

function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function removal(text: string, object: Node, pair: Node): Edit[] {
  const previous = object.children?.[object.children.indexOf(pair) - 1];
  const comma = commaAfter(text, end(previous ?? pair));
  const from = previous && comma !== undefined ? comma + 1 : object.offset + 1;
  // After a comment, the line break has to stay.
  const start = text.slice(from, pair.offset).trim() === "" ? from : pair.offset;
  return [span(start, end(pair)), ...(comma === undefined ? [] : [span(comma, comma + 1)])];
}

/** The spaces inside the brackets mark a list as added, so that an undo takes it out again. */
const written = (value: unknown): string =>
  Array.isArray(value)
    ? `[ ${value.map((item) => JSON.stringify(item)).join(", ")} ]`
    : JSON.stringify(value);

function editsFor(text: string, key: string, wanted: unknown, after: string): Edit[] {
  const object = treeOf(text);
  const pair = property(object, key);
  const value = valueNode(pair);
  if (!pair || !value) {
    const anchor = property(object, after) as Node;
    const added = `,${gapBefore(text, anchor)}${JSON.stringify(key)}: ${written(wanted)}`;
    return [span(end(anchor), end(anchor), added)];
  }
  const wasAdded = isDeepStrictEqual(wanted, []) && text.startsWith('[ "', value.offset);
  if (wanted === undefined || wasAdded) return removal(text, object, pair);
  if (Array.isArray(wanted) && value.type === "array") return [editList(text, value, wanted)];
  return [span(value.offset, end(value), JSON.stringify(wanted))];
}

function editObject(given: string, before: Entry, wanted: Entry): string {
  const keys = Object.keys(before);
  const gone = keys.filter((key) => !(key in wanted));
  // A new key takes the place of those that go, or else follows the command.
  let after = gone[0] ?? ("command" in before ? "command" : "path");
  let text = given;
  for (const key of [...Object.keys(wanted), ...gone]) {
    if (isDeepStrictEqual(before[key], wanted[key])) continue;
    text = applyEdits(text, editsFor(text, key, wanted[key], after));
    if (!keys.includes(key)) after = key;
  }
  return text;
}

export interface Change {
  readonly path: readonly string[];
  readonly before: Entry;
  readonly after: Entry;
}

/** The text with each of these objects changed, and all else as it was. */
export function applyChanges(text: string, changes: readonly Change[]): string {
  const root = treeOf(text);
  const edits = changes.map(({ path, before, after }) => {
    const node = path.reduce((object, key) => valueNode(property(object, key)) as Node, root);
    return span(
      node.offset,
      end(node),
      editObject(text.slice(node.offset, end(node)), before, after),
    );
  });
  return applyEdits(text, edits);
}
