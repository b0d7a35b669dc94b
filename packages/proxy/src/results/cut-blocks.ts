import { isRecord } from "@mcp-pagination/lib";
import type { Fields } from "../wire/message.js";
import type { CutTexts, Piece } from "./cut-texts.js";
import { fits, type Room } from "./pieces.js";
import { audienceOf, isText, pieceBlocks, textIn } from "./tool-result.js";

export interface Cut {
  readonly piece: Piece;
  /** What stands in place of the blocks, after the note: the piece first. */
  readonly blocks: unknown[];
}

/** The share of a result's room up to which a caption beside a resource stays as it is. */
const CAPTION = 1 / 16;

/** The blocks' text, as a host puts it before the model. */
export const joinedText = (blocks: readonly unknown[]): string =>
  blocks.flatMap((block) => textIn(block) ?? []).join("\n");

/** Among several, a resource is known only by its address. */
function titled(block: Fields): string {
  const title = isRecord(block.resource) ? `${String(block.resource.uri)}\n` : "";
  return title + (textIn(block) ?? "");
}

/** Cuts the text of blocks that have one audience. Blocks without text stay as they are. */
export function cutBlocks(blocks: readonly unknown[], texts: CutTexts, room: Room): Cut {
  const withText = blocks.filter((block) => textIn(block) !== undefined) as Fields[];
  const resources = withText.filter((block) => !isText(block));
  const small = { bytes: room.bytes * CAPTION, lines: 10 };
  const captioned = resources.length > 0 && fits(joinedText(blocks.filter(isText)), small);
  const long = new Set<unknown>(captioned ? resources : withText);
  const [first = {}, second] = captioned ? resources : withText;

  const audience = withText.map(audienceOf).find(Boolean);
  const annotations = second ? audience && { audience } : first.annotations;
  const whole = second ? ([...long] as Fields[]).map(titled).join("\n") : joinedText([first]);
  const piece = texts.cut(whole, { annotations });
  const { text } = piece;
  const shown =
    !second && isRecord(first.resource)
      ? { ...first, resource: { ...first.resource, text } }
      : { ...(!second && first), ...pieceBlocks(piece)[1] };
  return { piece, blocks: [shown, ...blocks.filter((block) => !long.has(block))] };
}
