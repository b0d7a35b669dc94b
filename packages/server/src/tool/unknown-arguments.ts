import {
  clip,
  dropsUndeclared,
  keepDeclared,
  nearName,
  standardJsonSchema,
  valueAt,
} from "@mcp-pagination/lib";
import { canonical } from "../walk/canonical.js";
import type { Definition } from "./definition.js";

/** Gemini CLI adds this to every tool's schema, for its own use, and passes it on. */
const HOST_ARGUMENT = "wait_for_previous";

const LONGEST_NAME = 60;

/** What other servers call the two paging arguments. */
const OTHER_NAMES = [
  ["continuation", /cursor|token|^after$|^next/i],
  ["pageSize", /^(limit|per_?page|max_?results)$/i],
] as const;

export function withoutHostArgument(
  { entry }: Definition,
  given: Record<string, unknown>,
): Record<string, unknown> {
  if (HOST_ARGUMENT in (entry.inputSchema.properties as object)) return given;
  const { [HOST_ARGUMENT]: _, ...own } = given;
  return own;
}

/** A model writes another word more often than it mistypes: "state" for "status". */
function meant(name: string, declared: readonly string[]): string | undefined {
  const start = (text: string): string => text.slice(0, 4).toLowerCase();
  return (
    nearName(name, declared) ??
    OTHER_NAMES.find(([ours, theirs]) => declared.includes(ours) && theirs.test(name))?.[0] ??
    declared.find((each) => start(each) === start(name))
  );
}

/**
 * What is wrong with the first argument that the tool does not have, at any depth. Ignored, a
 * misspelt filter would be no filter, and the whole table would be called complete.
 */
export function unknownArgument(
  { entry, options: { input, allowUnknownArguments } }: Definition,
  given: Record<string, unknown>,
  parsed: unknown,
): string | undefined {
  const plain = ([name, value]: [string, unknown]): boolean =>
    typeof value !== "object" && Object.hasOwn(entry.inputSchema.properties as object, name);
  if (allowUnknownArguments || Object.entries(given).every(plain)) return undefined;
  let kept: unknown;
  const taken = (): unknown =>
    !input || dropsUndeclared(input)
      ? parsed
      : (kept ??= keepDeclared(standardJsonSchema("input", input, "input"), given));
  let problem: string | undefined;
  keepDeclared(entry.inputSchema, given, (path, declared) => {
    if (problem !== undefined) return;
    // A loose object passes it on as it is. A field that a transform made may only share its name.
    if (canonical(path.reduce(valueAt, taken())) === canonical(path.reduce(valueAt, given))) return;
    const near = meant(clip(path.at(-1) ?? "", LONGEST_NAME), declared);
    const guess = near === undefined ? "" : `did you mean "${near}"? `;
    const name = JSON.stringify(clip(path.join("."), LONGEST_NAME));
    problem = `there is no argument ${name}: ${guess}choose from ${declared.join(", ")}`;
  });
  return problem;
}
