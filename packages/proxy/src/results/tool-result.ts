import { isRecord } from "@mcp-pagination/lib";
import { stringify } from "../wire/exact-json.js";
import type { Fields } from "../wire/message.js";
import type { Piece } from "./cut-texts.js";

export interface TextBlock {
  readonly type: "text";
  readonly text: string;
}

export const textBlock = (text: string): TextBlock => ({ type: "text", text });

export const isText = (block: unknown): block is TextBlock =>
  isRecord(block) && block.type === "text" && typeof block.text === "string";

export const blocksOf = ({ content }: Fields): unknown[] => (Array.isArray(content) ? content : []);

/** A result's two forms. A host shows the model one or the other. */
export function formsOf(result: Fields): { text?: string | undefined; json?: string | undefined } {
  const texts = blocksOf(result).filter(isText);
  const { structuredContent } = result;
  return {
    text: texts.length > 0 ? texts.map(({ text }) => text).join("\n") : undefined,
    json: structuredContent === undefined ? undefined : stringify(structuredContent),
  };
}

export function pieceBlocks({ note, continuation, text }: Piece, table?: string): TextBlock[] {
  return [textBlock(JSON.stringify({ note, continuation, table })), textBlock(text)];
}
