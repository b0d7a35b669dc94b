import { isRecord } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import type { Refusal } from "../pages.js";
import { maskOpaque, quote } from "../quote.js";
import { looksLikeError, upstreamError } from "../client/error-text.js";
import { unreadable } from "./refusal.js";
import { splitText, type TextParts } from "./split-text.js";

/** A tool's result, whichever of its two forms arrived. */
export interface Output {
  readonly result: Readonly<Record<string, unknown>>;
  readonly isError: boolean;
  readonly structured: unknown;
  readonly text: string;
  readonly blocks: readonly string[];
  /** The JSON in the text blocks, parsed on first use. */
  parsed(): unknown[];
  /** The text that is not JSON. */
  prose(): string[];
}

/** FastMCP wraps whatever is no object, text included, as `{ result }`. */
function wrappedText(structured: unknown): string | undefined {
  const alone = isRecord(structured) && Object.keys(structured).length === 1;
  return alone && typeof structured.result === "string" ? structured.result : undefined;
}

export function outputOf(result: unknown): Output | Refusal {
  if (!isRecord(result)) return unreadable("The call gave no tool result.");
  if (result.resultType === "input_required") {
    return unreadable("The tool asked for input (input_required) and sent no page.");
  }
  const content: unknown[] = Array.isArray(result.content) ? result.content : [];
  const texts = content.flatMap((block) => {
    const holder = isRecord(block) && block.type === "resource" ? block.resource : block;
    return isRecord(holder) && typeof holder.text === "string" ? [holder.text] : [];
  });
  const wrapped = wrappedText(result.structuredContent);
  const blocks = wrapped === undefined || texts.includes(wrapped) ? texts : [wrapped];
  let parts: TextParts[] | undefined;
  let parsed: unknown[] | undefined;
  const split = (): TextParts[] => (parts ??= blocks.map(splitText));
  return {
    result,
    isError: result.isError === true,
    structured: result.structuredContent ?? undefined,
    text: (texts.length > 0 ? texts : blocks).join("\n"),
    blocks,
    parsed: () => (parsed ??= split().flatMap(({ values }) => values)),
    prose: () => split().flatMap(({ prose }) => prose || []),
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

/** A server that limits the length of its text leaves JSON that does not close. */
export function isCutShort(output: Output): boolean {
  return (
    output.structured === undefined &&
    output.prose().some((text) => /^[ \t]*[[{]\s{0,200}["[{]/m.test(text))
  );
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
  const errorText = /^[^\w[{"]*(?:\w+ ){0,3}(?:error|429)\b/i.test(output.text);
  if (output.isError || errorText || looksLikeError(value)) {
    // JSON inside a sentence is only a part of what the error says.
    return upstreamError(output.structured ?? parseJson(output.blocks[0] ?? ""), output.text);
  }
  return unreadable(`The tool sent ${describe(output)}. ${advice}`);
}
