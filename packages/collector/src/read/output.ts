import { isRecord, parseJson } from "../json.js";
import type { Refusal } from "../pages.js";
import { maskOpaque, quote } from "../quote.js";
import { looksLikeError, upstreamError } from "./error-text.js";
import { unreadable } from "./refusal.js";

/** A tool's result, whichever of its two forms arrived. */
export interface Output {
  readonly isError: boolean;
  readonly structured: unknown;
  readonly text: string;
  readonly blocks: readonly string[];
  /** The text blocks that are JSON, parsed on first use. */
  parsed(): unknown[];
}

export function outputOf(result: unknown): Output | Refusal {
  if (!isRecord(result)) return unreadable("The call gave no tool result.");
  if (result.resultType === "input_required") {
    return unreadable("The tool asked for input (input_required) and sent no page.");
  }
  const blocks: unknown[] = Array.isArray(result.content) ? result.content : [];
  const texts = blocks.flatMap((block) => {
    const holder = isRecord(block) && block.type === "resource" ? block.resource : block;
    return isRecord(holder) && typeof holder.text === "string" ? [holder.text] : [];
  });
  let parsed: unknown[] | undefined;
  return {
    isError: result.isError === true,
    structured: result.structuredContent ?? undefined,
    text: texts.join("\n"),
    blocks: texts,
    parsed: () => (parsed ??= texts.map(parseJson).filter((value) => value !== undefined)),
  };
}

/** The one value that fits. Of several text blocks that do, any choice would drop the others. */
export function pick(output: Output, fits: (value: unknown) => boolean): unknown {
  if (output.structured !== undefined && fits(output.structured)) return output.structured;
  const fitting = output.parsed().filter(fits);
  return fitting.length === 1 ? fitting[0] : undefined;
}

export function jsonOf(output: Output): unknown {
  return output.structured ?? output.parsed()[0];
}

/** Names JSON's fields and not their values, among which a token may be. */
function describe(output: Output): string {
  const value = jsonOf(output);
  if (output.parsed().length > 1) return `${output.parsed().length} blocks of JSON`;
  if (Array.isArray(value)) return "a JSON array";
  if (isRecord(value)) return `an object with {${quote(Object.keys(value).join(", "), [], 120)}}`;
  if (/^\s*[[{]/.test(output.text)) return "JSON that is damaged or cut short";
  return output.text ? `the text "${quote(maskOpaque(output.text), [], 120)}"` : "no content";
}

/** Why an output in which no page was found fails. */
export function noPage(output: Output, advice: string): Refusal {
  const value = jsonOf(output);
  const errorText = value === undefined && /^\W*(?:\w+ ){0,3}(?:error|429)\b/i.test(output.text);
  if (output.isError || errorText || looksLikeError(value)) {
    return upstreamError(value, output.text);
  }
  return unreadable(`The tool sent ${describe(output)}. ${advice}`);
}
