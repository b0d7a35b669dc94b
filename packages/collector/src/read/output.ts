import { isRecord, maskOpaque } from "@mcp-pagination/lib";
import { looksLikeError, upstreamError } from "../client/error-text.js";
import { parseJson } from "../json.js";
import type { Refusal } from "../pages.js";
import { quote } from "../quote.js";
import type { TextFormat, TextFormats, TextList, TextProblem } from "../text/layout.js";
import { readText } from "../text/read-text.js";
import { withExactIntegers } from "./exact-integers.js";
import { unreadable } from "./refusal.js";

type LaidOut = TextList | TextProblem | undefined;

/** A tool's result, whichever of its two forms arrived. The text is parsed on first use. */
export interface Output {
  readonly result: Readonly<Record<string, unknown>>;
  readonly isError: boolean;
  readonly structured: unknown;
  readonly text: string;
  readonly blocks: readonly string[];
  /** The values of the blocks that are JSON, or lines of JSON. */
  parsed(): unknown[];
  /** The other blocks. */
  prose(): string[];
  /** The list in the text, in this layout or in whichever it has. */
  laidOut(format?: TextFormat): LaidOut;
}

/** `cut`: the text broke off, as where a server limits its length. A smaller page may fit. */
export type NoPage = Refusal & { readonly cut?: boolean };

function valuesIn(text: string): unknown[] | undefined {
  const value = parseJson(text);
  if (value !== undefined) return [value];
  if (!/^\{.*\}\r?\n\{/.test(text)) return undefined;
  const values = text.trim().split(/\r?\n/).map(parseJson);
  return values.includes(undefined) ? undefined : values;
}

function textsIn(content: unknown): string[] {
  return (Array.isArray(content) ? content : []).flatMap((block: unknown) => {
    const holder = isRecord(block) && block.type === "resource" ? block.resource : block;
    return isRecord(holder) && typeof holder.text === "string" ? [holder.text] : [];
  });
}

export function outputOf(result: unknown, formats?: TextFormats): Output | Refusal {
  if (!isRecord(result)) return unreadable("The call gave no tool result.");
  if (result.resultType === "input_required") {
    return unreadable("The tool asked for input (input_required) and sent no page.");
  }
  const blocks = textsIn(result.content);
  const structured = withExactIntegers(result.structuredContent ?? undefined, blocks);
  let values: (unknown[] | undefined)[] | undefined;
  let parsed: unknown[] | undefined;
  const ofBlocks = (): (unknown[] | undefined)[] => (values ??= blocks.map(valuesIn));
  const layouts = new Map<TextFormat | undefined, LaidOut>();
  return {
    result,
    isError: result.isError === true,
    structured,
    text: blocks.join("\n"),
    blocks,
    parsed: () => (parsed ??= ofBlocks().flatMap((each) => each ?? [])),
    prose: () => blocks.filter((text, at) => !ofBlocks()[at] && text.trim() !== ""),
    laidOut(format) {
      if (layouts.has(format)) return layouts.get(format);
      const found = readText({ structured, blocks }, format, formats);
      layouts.set(format, found);
      if (found?.ok && found.format) layouts.set(found.format, found);
      return found;
    },
  };
}

/** The JSON that stands under a heading, in a fence or between tags. */
export function embeddedJson(output: Output): unknown {
  const found = output.laidOut("json");
  return found?.ok ? found.value : undefined;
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

export function isErrorOutput(output: Output): boolean {
  const errorText = /^[^\w[{"]*(?:\w+ ){0,3}(?:error|429)\b/i.test(output.text.slice(0, 200));
  return output.isError || errorText || looksLikeError(jsonOf(output));
}

/** Why an output in which no page was found fails. `format` is the layout that was expected. */
export function noPage(output: Output, advice: string, format?: TextFormat): NoPage {
  if (isErrorOutput(output)) {
    // JSON inside a sentence is only a part of what the error says.
    return upstreamError(output.structured ?? parseJson(output.blocks[0] ?? ""), output.text);
  }
  const found = output.laidOut(format);
  if (found?.ok === false) return { ...unreadable(found.message), cut: found.cut };
  return unreadable(`The tool sent ${describe(output)}. ${advice}`);
}
