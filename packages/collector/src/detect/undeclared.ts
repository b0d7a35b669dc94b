// Most servers ignore an argument that they do not know, and so answer another question.
import { isRecord } from "@mcp-pagination/lib";
import type { Undeclared } from "../pages.js";
import type { Arguments } from "../profiles/ask.js";
import { joined } from "../read/fields.js";
import { plain } from "../read/words.js";
import { branchesOf } from "./properties.js";
import { SIZES } from "./words.js";

const MOST_DEPTH = 3;

/** The list is the same whether or not these are heeded. */
const isHarmless = (name: string, value: unknown): boolean =>
  value === null || SIZES.some((list) => list.test(plain(name)));

function within(
  schema: unknown,
  given: unknown,
  root: unknown,
  path: readonly string[],
): Undeclared | undefined {
  if (!isRecord(given) || path.length === MOST_DEPTH) return undefined;
  const branches = branchesOf(schema, root);
  const declared = branches.flatMap(({ properties }) =>
    isRecord(properties) ? Object.entries(properties) : [],
  );
  const takesAny = branches.some((each) => each.additionalProperties ?? each.patternProperties);
  // Some servers publish an empty schema, whatever they take.
  const isClosed = !takesAny && declared.length > 0;
  for (const [name, value] of Object.entries(given)) {
    const anyOf = declared.filter(([each]) => each === name).map(([, inner]) => inner);
    if (anyOf.length === 0 && isClosed && !isHarmless(name, value)) {
      const known = [...new Set(declared.map(([each]) => each))];
      return { argument: joined(...path, name), known };
    }
    const inner = within({ anyOf }, value, root, [...path, name]);
    if (inner) return inner;
  }
  return undefined;
}

/** The first argument, at any depth, that the tool's definition has no place for. */
export function undeclaredIn(args: Arguments, definition: unknown): Undeclared | undefined {
  const schema = isRecord(definition) ? definition.inputSchema : undefined;
  return within(schema, args, schema, []);
}
