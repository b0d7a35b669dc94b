import { inspectResult, type Inspection } from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { isRecord } from "@mcp-pagination/lib";
import type { Tool } from "../relay/tool-catalog.js";
import type { Settings } from "../settings.js";
import { TableError, type TableOutcome, type Tables } from "../tables/index.js";
import { refusalToCall } from "../tools/callable.js";
import type { Names } from "../tools/definitions.js";
import { forReading } from "../wire/exact-json.js";
import { resultToRewrite, type RpcAnswer, type Fields } from "../wire/message.js";
import type { CutTexts } from "./cut-texts.js";
import { blocksOf, formsOf, isText, pieceBlocks, textBlock } from "./tool-result.js";

/** A call that the host made to one of the server's tools. */
export interface RelayedCall {
  readonly name: string;
  readonly args: Fields;
  /** Absent where the catalog does not have it. */
  readonly tool?: Tool | undefined;
  readonly names: Names;
}

const showsMore = ({ more, gaps }: Inspection): boolean => more || gaps.length > 0;

/** Spares a small answer the detection: one line without a bracket is no list in any format. */
function mayHoldList(result: Fields): boolean {
  const [only, other] = blocksOf(result);
  if (result.structuredContent !== undefined || other !== undefined) return true;
  return !isText(only) || /[[\r\n]/.test(only.text);
}

function outcomeOf(list: Inspection): TableOutcome {
  const read = `${list.items.length} items from one result`;
  if (list.whole) return { state: "complete", reason: "end", summary: `Complete: ${read}.` };
  if (showsMore(list)) {
    const summary = `Partial: ${read}, which shows that ${list.more ? "more exists" : "a part is missing"}. This is not the whole set.`;
    return { state: "partial", reason: list.more ? "one_page" : "gaps", summary };
  }
  const summary = `Unverified: ${read}, which does not show that it is all. It may not be the whole set.`;
  return { state: "unverified", reason: "no_end_signal", summary };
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
    private readonly texts: CutTexts,
    private readonly tables: Tables,
    private readonly settings: Settings,
  ) {}

  /** The result to send in place of this one, if any. */
  amend(call: RelayedCall, answer: RpcAnswer): Fields | undefined {
    const { resultBytes } = this.settings;
    const list = this.inspect(call, answer);
    const note = list && showsMore(list) ? this.pageNote(call, list) : undefined;
    if (!note && Buffer.byteLength(answer.text) <= resultBytes) return undefined;

    const result = resultToRewrite(answer);
    const { text, json } = formsOf(result);
    if ([text, json].every((form = "") => Buffer.byteLength(form) <= resultBytes)) {
      if (!note) return undefined;
      const { structuredContent: data } = result;
      const structuredContent = isRecord(data) ? { ...data, paginationNote: note } : data;
      return { ...result, content: [...blocksOf(result), textBlock(note)], structuredContent };
    }

    // Each may push out the one before it, so the text is kept last.
    const made = list && this.tabulate(call.name, list);
    const unshown = text !== undefined && json !== undefined && !sameJson(text, json);
    const aside = unshown ? this.texts.shelve(json) : undefined;
    const piece = this.texts.cut(text ?? json ?? "");
    const table = made !== undefined && this.tables.has(made) ? made : undefined;
    const shelved = aside !== undefined && this.texts.has(aside) ? aside : undefined;
    const notes = [
      note,
      piece.note,
      list &&
        table &&
        `Its ${list.items.length} items are also in the table ${table}, for SQL with ${call.names.query_collected}.`,
      shelved &&
        `Its structured data is read by ${call.names.read_more} with the continuation "${shelved}".`,
      unshown && !shelved && "Its structured data did not fit the proxy's memory (--memory-mb).",
    ];
    const head = pieceBlocks({ ...piece, note: notes.filter(Boolean).join(" ") }, table);
    const others = blocksOf(result).filter((block) => !isText(block));
    return { ...result, content: [...head, ...others], structuredContent: undefined };
  }

  inspect({ name, args, tool }: RelayedCall, answer: RpcAnswer): Inspection | undefined {
    const { result } = answer;
    if (!result || !mayHoldList(result)) return undefined;
    // Large integers in a text block are the collector's to keep.
    const exact = result.structuredContent ? forReading(answer.text, { result }).result : result;
    const profile = this.settings.profiles.get(name);
    // These were given because detection misreads the tool, and only a walk can use them.
    if (profile === "none" || typeof profile === "function") return undefined;
    try {
      return inspectResult(tool ?? { name }, args, exact, { profile, formats: textFormats });
    } catch {
      // A result that defeats the reading, as by its depth, is still the host's to have.
      return undefined;
    }
  }

  private pageNote({ name, tool, names }: RelayedCall, list: Inspection): string {
    const { items, total, more } = list;
    const warning = "Do not count from it, or conclude that something is absent.";
    // No other page holds what a gap lacks.
    if (!more) return `This list of ${items.length} items says that a part is missing. ${warning}`;
    const shown = total !== undefined && total > items.length ? ` of ${total}` : "";
    const fact = `This is one page, not the whole list: ${items.length}${shown} items, and more exist. ${warning}`;
    if (!tool || refusalToCall(tool, this.settings) !== undefined) return fact;
    return `${fact} To read every page and count with SQL, call ${names.collect_all} with tool "${name}" and the same arguments, less the paging ones.`;
  }

  private tabulate(tool: string, list: Inspection): string | undefined {
    try {
      const table = this.tables.create(tool);
      let whole = false;
      try {
        whole = list.items.every((item) => table.add(item));
      } finally {
        table.finish(whole ? outcomeOf(list) : outcomeOf({ ...list, whole, more: true }));
      }
      return whole ? table.name : undefined;
    } catch (thrown) {
      // The text is the result. A table is a help, which memory or depth may not allow.
      if (thrown instanceof TableError || thrown instanceof RangeError) return undefined;
      throw thrown;
    }
  }
}
