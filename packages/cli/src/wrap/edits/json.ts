import { createScanner, parseTree, type Node } from "jsonc-parser";
import type { Member, Pair, Syntax, Value } from "./layout.js";

function pairsIn(text: string): Pair[] {
  const scanner = createScanner(text, true);
  const pairs: Pair[] = [];

  function memberOf({ offset, length }: Node): Member {
    scanner.setPosition(offset + length);
    scanner.scan();
    const next = scanner.getTokenOffset();
    return { start: offset, end: offset + length, comma: text[next] === "," ? next : undefined };
  }

  const valueOf = (node: Node): Value => ({
    ...memberOf(node),
    scalar: node.value as unknown,
    items: node.type === "array" ? node.children?.map(valueOf) : undefined,
  });

  function visit(object: Node | undefined, above: readonly string[]): void {
    if (object?.type !== "object") return;
    const siblings: Pair[] = [];
    // Of two with one name, the last counts, as it does for the host.
    const counted = new Map<unknown, [Pair, Node]>();
    for (const property of object.children ?? []) {
      const [key, value] = property.children as [Node, Node];
      const [path, keys] = [[...above, String(key.value)], [memberOf(key)]];
      const pair = { ...memberOf(property), path, keys, value: valueOf(value), siblings };
      siblings.push(pair);
      counted.set(key.value, [pair, value]);
    }
    for (const [pair, value] of counted.values()) {
      pairs.push(pair);
      visit(value, pair.path);
    }
  }

  visit(parseTree(text, [], { allowTrailingComma: true }), []);
  return pairs;
}

export const JSON_SYNTAX: Syntax = { pairsIn, assign: ": ", key: (name) => JSON.stringify(name) };
