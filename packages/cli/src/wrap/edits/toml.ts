import { getStaticTOMLValue, parseTOML, type AST } from "toml-eslint-parser";
import type { Member, Pair, Syntax, Value } from "./layout.js";

function pairsIn(text: string): Pair[] {
  const { body, tokens } = parseTOML(text, { tomlVersion: "1.1" });
  const pairs: Pair[] = [];
  const commas = new Map(
    tokens.flatMap(({ range: [start] }, at) =>
      text[start] === "," ? [[tokens[at - 1]?.range[1], start]] : [],
    ),
  );
  const memberOf = ({ range: [start, end] }: AST.TOMLNode): Member => ({
    start,
    end,
    comma: commas.get(end),
  });
  const valueOf = (node: AST.TOMLContentNode): Value => ({
    ...memberOf(node),
    scalar: node.type === "TOMLValue" ? node.value : undefined,
    items: node.type === "TOMLArray" ? node.elements.map(valueOf) : undefined,
  });

  function visit(node: AST.TOMLKeyValue | AST.TOMLTable, above: string[], siblings?: Pair[]): void {
    const path = [...above, ...getStaticTOMLValue(node.key)];
    const value = node.type === "TOMLKeyValue" ? valueOf(node.value) : undefined;
    const pair = { ...memberOf(node), path, keys: node.key.keys.map(memberOf), value, siblings };
    pairs.push(pair);
    siblings?.push(pair);
    const table = node.type === "TOMLTable" ? node : node.value;
    const braces = table.type === "TOMLInlineTable" ? [] : undefined;
    if ("body" in table) for (const inner of table.body) visit(inner, path, braces);
  }

  for (const node of body[0].body) visit(node, []);
  return pairs;
}

function key(name: string, replaced = ""): string {
  if (replaced.startsWith("'") && !name.includes("'")) return `'${name}'`;
  return /^[\w-]+$/.test(name) && !replaced.startsWith('"') ? name : JSON.stringify(name);
}

export const TOML_SYNTAX: Syntax = { pairsIn, assign: " = ", key };
