import { isRecord } from "@mcp-pagination/lib";
import type { Fields, RpcAnswer } from "../wire/message.js";
import type { Piece } from "./cut-texts.js";

export interface TextBlock {
  readonly type: "text";
  readonly text: string;
  readonly annotations?: unknown;
}

export const textBlock = (text: string): TextBlock => ({ type: "text", text });

export const isText = (block: unknown): block is TextBlock =>
  isRecord(block) && block.type === "text" && typeof block.text === "string";

/** The text of a text block, or of an embedded resource. */
export function textIn(block: unknown): string | undefined {
  if (isText(block)) return block.text;
  const resource = isRecord(block) && block.type === "resource" && block.resource;
  return isRecord(resource) && typeof resource.text === "string" ? resource.text : undefined;
}

export const blocksOf = ({ content }: Fields): unknown[] => (Array.isArray(content) ? content : []);

export function audienceOf(block: unknown): unknown[] | undefined {
  const audience = isRecord(block) && isRecord(block.annotations) && block.annotations.audience;
  return Array.isArray(audience) && audience.length > 0 ? audience : undefined;
}

export const isForModel = (block: unknown): boolean =>
  audienceOf(block)?.includes("assistant") ?? true;

/** A result without the blocks that are for the user alone, which must get into no table. */
export function forModel(result: Fields): Fields {
  const blocks = blocksOf(result);
  return blocks.every(isForModel) ? result : { ...result, content: blocks.filter(isForModel) };
}

export const FOR_USER = "The tool's result is marked for the user alone. Call it directly.";

/** Whether such blocks were all that it had to read. What is left would pass for an empty list. */
export function isOnlyForUser(result: Fields): boolean {
  const texts = blocksOf(result).filter((block) => textIn(block) !== undefined);
  return result.structuredContent == null && texts.length > 0 && !texts.some(isForModel);
}

/** Reading a list into a table takes up to this many times its text. CSV names its fields once. */
const READING_FACTOR = { json: 8, other: 16 };
/** What reading a text of this size takes is lost in the size of Node itself. */
const ALWAYS_READ = 4 * 2 ** 20;

export function isTooLargeToRead({ text, result = {} }: RpcAnswer, memoryMb: number): boolean {
  if (text.length <= ALWAYS_READ) return false;
  const isJson = blocksOf(result).every((block) => /^\s*[[{]/.test(textIn(block) ?? "{"));
  return text.length * READING_FACTOR[isJson ? "json" : "other"] > memoryMb * 2 ** 20;
}

export function pieceBlocks(piece: Piece, table?: string): [TextBlock, TextBlock] {
  const { note, continuation, text, annotations } = piece;
  const head = textBlock(JSON.stringify({ note, continuation, table }));
  return [head, { ...textBlock(text), ...(annotations !== undefined && { annotations }) }];
}
