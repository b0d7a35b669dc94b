import { elementOf, type ColumnType, type Member } from "../types/column-type.js";
import { isCast, isFolding, nameOf, textOf, type Expression } from "./plan.js";

/** The columns that a value was made from. A list has the lineage of its elements. */
export interface Lineage {
  readonly sources: readonly ColumnType[];
  /** Whether it is one of their values, unchanged. */
  readonly same: boolean;
  /** Columns whose values it took out of JSON, as text. */
  readonly extracted: readonly ColumnType[];
}

export const COMPUTED: Lineage = { sources: [], same: false, extracted: [] };

export const lineageOf = (type: ColumnType): Lineage => ({
  sources: [elementOf(type)],
  same: true,
  extracted: [],
});

export function merged(all: readonly Lineage[]): Lineage {
  return {
    sources: [...new Set(all.flatMap(({ sources }) => sources))],
    same: all.every(({ same }) => same),
    extracted: [...new Set(all.flatMap(({ extracted }) => extracted))],
  };
}

export const changed = (lineage: Lineage): Lineage => ({ ...lineage, same: false });

/** Each gives back values of its first argument. */
const PICKS =
  /^(?:(?:arg_?)?(?:min|max)(?:_\w+)?|first|last|any_value|arbitrary|mode|list|array_agg|lead|lag|(?:first|last|nth)_value|(?:list|array)_(?:extract|element|slice|distinct|sort|reverse_sort|filter)|flatten)$/;
const EXTRACTS = /^(?:->>?|json_extract\w*|json_value)$/;
const HOLDS_TEXT = /^(?:VARCHAR|LIST|ARRAY|STRUCT|TUPLE|MAP|LAMBDA)$/;

function membersOf(type: ColumnType): readonly Member[] {
  return type.kind === "struct" ? type.members : "inner" in type ? type.inner : [];
}

/** The parts of a value, at any depth, that have this key. */
function withKey(type: ColumnType, key: string): ColumnType[] {
  return membersOf(elementOf(type)).flatMap((member) => [
    ...(member.spellings.includes(key) ? [elementOf(member.type)] : []),
    ...withKey(member.type, key),
  ]);
}

function extractedFrom({ sources, extracted }: Lineage, path: string): Lineage {
  const key = /([^$./"[\]]+)"?(?:\[[^\]]*\])*$/.exec(path)?.[1];
  const from = [...sources, ...extracted];
  const found = key === undefined ? from : from.flatMap((type) => withKey(type, key));
  return { ...COMPUTED, extracted: [...new Set(found)] };
}

function memberOf(struct: Lineage, key: string | undefined): Lineage {
  const members = struct.sources.map((type) =>
    type.kind === "struct"
      ? type.members.find((member) => member.key.toLowerCase() === key?.toLowerCase())
      : undefined,
  );
  // A struct that the query built holds its sources under keys of its own.
  if (!struct.same || members.includes(undefined)) return changed(struct);
  return merged(members.flatMap((member) => (member ? [lineageOf(member.type)] : [])));
}

/** The lineage of an expression's result, from that of the values which it may pass on. */
export function resultOf(expression: Expression, operands: readonly Lineage[]): Lineage {
  const { type, children = [], return_type: returns } = expression;
  const [first = COMPUTED] = operands;
  const name = nameOf(expression);
  if (type === "VALUE_CONSTANT") return { ...COMPUTED, same: expression.value?.is_null === true };
  if (type === "CASE_EXPR" || type === "OPERATOR_COALESCE") return merged(operands);
  if (type === "BOUND_UNNEST" || isFolding(expression)) return first;
  if (isCast(expression)) {
    const [from, to] = [children[0]?.return_type?.id, returns?.id];
    if ((from === to && to !== "DECIMAL") || (first.same && first.sources.length === 0))
      return first;
  }
  // The largest of some amounts is a figure to reckon with, where the largest id is still an id.
  if (PICKS.test(name))
    return /m(?:in|ax)$/.test(name) && returns?.id === "DECIMAL" ? COMPUTED : first;
  if (name === "struct_extract") return memberOf(first, textOf(children[1]));
  if (EXTRACTS.test(name)) return extractedFrom(first, textOf(children[1]) ?? "");
  return HOLDS_TEXT.test(returns?.id ?? "") ? changed(merged(operands)) : COMPUTED;
}
