import { inspectResult, type Inspection } from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { isRecord } from "@mcp-pagination/lib";
import type { Host } from "../relay/host.js";
import type { Tool } from "../relay/tool-catalog.js";
import { hasView, isForAppOnly } from "../relay/tool-marks.js";
import type { Settings } from "../settings.js";
import type { OwnTools } from "../tools/own-tools.js";
import { forReading, stringify } from "../wire/exact-json.js";
import { resultToRewrite, type RpcAnswer, type Fields } from "../wire/message.js";
import { cutBlocks, joinedText } from "./cut-blocks.js";
import { pageNote } from "./page-note.js";
import { fits, roomIn, type Room } from "./pieces.js";
import { tabulate } from "./result-tables.js";
import {
  blocksOf,
  forModel,
  isForModel,
  isOnlyForUser,
  isText,
  isTooLargeToRead,
  pieceBlocks,
  textBlock,
  textIn,
} from "./tool-result.js";

/** A call that the host made to one of the server's tools. */
export interface RelayedCall {
  readonly name: string;
  readonly args: Fields;
  /** Absent where the catalog does not have it. */
  readonly tool?: Tool | undefined;
}

const UNREAD =
  "It is too large to be read as a list within --memory-mb, so it has no table, and may be only one page.";

/** Spares a small answer the detection: one line without a bracket is no list in any format. */
function mayHoldList(result: Fields): boolean {
  const [only, other] = blocksOf(result);
  if (result.structuredContent !== undefined || other !== undefined) return true;
  return !isText(only) || /[[\r\n]|\\n/.test(only.text);
}

function sameJson(text: string, json: string): boolean {
  try {
    return text === json || JSON.stringify(JSON.parse(text)) === JSON.stringify(JSON.parse(json));
  } catch {
    return false;
  }
}

/** The two changes to the server's own results: the note on a page, and the cut. */
export class ServerResults {
  constructor(
    private readonly own: OwnTools,
    private readonly host: Host,
    private readonly settings: Settings,
  ) {}

  private get room(): Room {
    return roomIn(this.host.traits, this.settings.resultBytes);
  }

  /** False where the answer goes on as it is, whatever tool gave it. */
  mayAmend(answer: RpcAnswer): boolean {
    return (
      !this.host.traits.runsScripts && (this.mayBeLong(answer) || mayHoldList(answer.result ?? {}))
    );
  }

  needsTool(call: RelayedCall, answer: RpcAnswer): boolean {
    return this.mayBeLong(answer) || this.inspect(call, answer) !== undefined;
  }

  /** The result to send in place of this one, if any. */
  amend(call: RelayedCall, answer: RpcAnswer): Fields | undefined {
    const { tool } = call;
    if (!this.mayAmend(answer) || (tool && isForAppOnly(tool))) return undefined;
    const unread = isTooLargeToRead(answer, this.settings.memoryMb);
    const list = unread ? undefined : this.inspect(call, answer);
    const note = list && pageNote(call, list, this.own.names, this.settings);
    if (!note && !this.mayBeLong(answer)) return undefined;

    const result = resultToRewrite(answer);
    const { room } = this;
    const blocks = blocksOf(result);
    const { structuredContent: data } = result;
    // A view draws the structured data, so it is neither cut nor added to.
    const viewed = tool !== undefined && hasView(tool);
    const json = data === undefined || viewed ? undefined : stringify(data);
    const [seen, unseen] = [blocks.filter(isForModel), blocks.filter((each) => !isForModel(each))];
    const forUser = fits(joinedText(unseen), room) ? undefined : this.cutForUser(unseen);
    if (fits(joinedText(seen), room) && fits(json ?? "", room)) {
      const content = forUser ? [...forUser, ...seen] : blocks;
      if (!note) return forUser && { ...result, content };
      const structuredContent =
        isRecord(data) && !viewed ? { ...data, paginationNote: note } : data;
      return { ...result, content: [...content, textBlock(note)], structuredContent };
    }
    const content = [
      ...this.cut(call, seen, json, list, unread ? UNREAD : note),
      ...(forUser ?? unseen),
    ];
    return { ...result, content, structuredContent: viewed ? data : undefined };
  }

  /** A line takes at least two characters of a message. */
  private mayBeLong({ text }: RpcAnswer): boolean {
    const { bytes, lines } = this.room;
    return text.length > 2 * lines || (text.length * 3 > bytes && Buffer.byteLength(text) > bytes);
  }

  private cutForUser(blocks: readonly unknown[]): unknown[] {
    const cut = cutBlocks(blocks, this.own.texts, this.room);
    return [pieceBlocks(cut.piece)[0], ...cut.blocks];
  }

  /** A host shows the model the blocks or the structured data. Both are kept, and one is shown. */
  private cut(
    call: RelayedCall,
    blocks: readonly unknown[],
    json: string | undefined,
    list: Inspection | undefined,
    note: string | undefined,
  ): unknown[] {
    const { tables, texts, names } = this.own;
    const hasText = blocks.some((block) => textIn(block) !== undefined);
    // Each may push out the one before it, so the text is kept last.
    const made = list ? tabulate(tables, call.name, list) : [];
    const unshown = hasText && json !== undefined && !sameJson(joinedText(blocks), json);
    const aside = unshown ? texts.shelve(json) : undefined;
    const cut = cutBlocks(hasText ? blocks : [textBlock(json ?? ""), ...blocks], texts, this.room);
    const kept = made.filter(([name]) => tables.has(name));
    const table = list?.lists ? undefined : kept[0]?.[0];
    const shelved = aside !== undefined && texts.has(aside) ? aside : undefined;
    const notes = [
      note,
      cut.piece.note,
      ...kept.map(
        ([name, rows]) =>
          `${list?.lists ? "One list's" : "Its"} ${rows} items are also in the table ${name}, for SQL with ${names.query_collected}.`,
      ),
      shelved &&
        `Its structured data is read by ${names.read_more} with the continuation "${shelved}".`,
      unshown && !shelved && "Its structured data did not fit the proxy's memory (--memory-mb).",
    ];
    const [head] = pieceBlocks({ ...cut.piece, note: notes.filter(Boolean).join(" ") }, table);
    return [head, ...cut.blocks];
  }

  private inspect({ name, args, tool }: RelayedCall, answer: RpcAnswer): Inspection | undefined {
    const { result } = answer;
    if (!result || !mayHoldList(result) || isOnlyForUser(result)) return undefined;
    const profile = this.settings.profiles.get(name);
    // These were given because detection misreads the tool, and only a walk can use them.
    if (profile === "none" || typeof profile === "function") return undefined;
    // Large integers in a text block are the collector's to keep.
    const exact = result.structuredContent ? forReading(answer.text, { result }).result : result;
    const options = { profile, formats: textFormats };
    try {
      return inspectResult(tool ?? { name }, args, forModel(exact), options);
    } catch {
      // A result that defeats the reading, as by its depth, is still the host's to have.
      return undefined;
    }
  }
}
