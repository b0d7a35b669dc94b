import { isPaginationError, type Gap } from "@mcp-pagination/contract";
import { isRecord, mayBePosition, messageOf } from "@mcp-pagination/lib";
import { sizeHeldIn } from "../detect/arguments.js";
import type { PageRead, Reading, Refusal, Token } from "../pages.js";
import type { Arguments, Asked } from "../profiles/ask.js";
import { embeddedJson, jsonOf, type Output } from "../read/output.js";
import type { Protocol } from "./contract.js";
import { restBeside } from "./custom-rest.js";
import type { Target } from "./profiled.js";
import { upstreamError } from "../client/error-text.js";
import { unreadable } from "../read/refusal.js";
import { refusalOfThrown } from "../client/thrown.js";

export interface ToolOutput {
  /** The text blocks, joined by line breaks. */
  readonly text: string;
  /** The structured content, or else the text as JSON, or else undefined. Blocks of arrays are joined. */
  readonly json: unknown;
}

export interface ProfileCall {
  /** The walk's arguments. */
  readonly args: Readonly<Record<string, unknown>>;
  /** The previous page's `next`. Absent for page 1. */
  readonly token: Token | undefined;
  readonly pageSize: number | undefined;
  /** Calls the tool. If that fails, so does the page. */
  readonly call: (args: Readonly<Record<string, unknown>>) => Promise<ToolOutput>;
}

export interface CustomPage {
  readonly items: unknown[];
  /** The next token, or null for the server's end signal. Absent: there is no telling. */
  readonly next?: Token | null | undefined;
  /** The exact size of the whole set. */
  readonly total?: number | undefined;
  /** Set it where `next` is an offset or a page number. It is assumed where `next` is a number. */
  readonly byOffset?: boolean | undefined;
  readonly gaps?: readonly Gap[] | undefined;
}

/** Fetches one page in code. Throw a PaginationError to choose the failure's code. */
export type ProfileFunction = (page: ProfileCall) => Promise<CustomPage>;

const shapeOf = (value: unknown): string =>
  isRecord(value) ? Object.keys(value).sort().join() : String(Array.isArray(value));

/** The first of several like blocks must not pass for the whole answer. */
function wholeJson(output: Output): unknown {
  if (output.structured !== undefined) return output.structured;
  const [first, ...others] = output.parsed();
  const alike = others.filter((each) => shapeOf(each) === shapeOf(first));
  if (alike.length === 0) return first ?? embeddedJson(output);
  if (Array.isArray(first)) return [first, ...alike].flat();
  throw new Error(`\`json\` would hold one of ${alike.length + 1} like blocks. Read \`text\`.`);
}

const wrappedText = ({ structured }: Output): string =>
  isRecord(structured) && typeof structured.result === "string" ? structured.result : "";

const toolOutput = (output: Output): ToolOutput => ({
  // FastMCP sends a text as `{ result }`, and need not repeat it in a block.
  text: output.text || wrappedText(output),
  get json() {
    return wholeJson(output);
  },
});

function readingOf(custom: CustomPage, outputs: readonly Output[], asked: Asked): Reading {
  const { items, next, total, byOffset, gaps } = custom;
  const { size, received = 0 } = asked;
  if (!Array.isArray(items)) return unreadable("The profile function gave no `items` array.");
  // With no other sign of the end, such a total may be no more than the page's length.
  const full = items.length >= (size || Infinity);
  // A number is taken for a position. A text that spells one gets a second pass.
  const recheck =
    byOffset === undefined &&
    typeof next === "string" &&
    mayBePosition(next, { read: received + items.length });
  const page: PageRead = {
    ok: true,
    items,
    next: next ?? undefined,
    more: next === null ? false : undefined,
    total: next === undefined && full && total === items.length ? undefined : total,
    byOffset: byOffset ?? (typeof next === "number" || recheck),
    recheck,
    gaps,
  };
  return { ...page, ...restBeside(page, outputs, asked) };
}

export function customProtocol(target: Target, profile: ProfileFunction): Protocol {
  const { tool, args } = target;
  return async (callTool, { token, pageSize = target.pageSize, received }) => {
    let refusal: Refusal | undefined;
    const outputs: Output[] = [];
    const call = async (sent: Arguments): Promise<ToolOutput> => {
      const output = await callTool(sent);
      if (!("ok" in output) && !output.isError) {
        outputs.push(output);
        return toolOutput(output);
      }
      refusal = "ok" in output ? output : upstreamError(jsonOf(output), output.text);
      throw new Error(refusal.message);
    };
    try {
      const page = await profile({ args, token, pageSize, call });
      const asked = { tool, args, token, received, size: pageSize ?? sizeHeldIn(args) };
      return refusal ?? readingOf(page, outputs, asked);
    } catch (thrown) {
      if (isPaginationError(thrown))
        return refusalOfThrown(thrown, { hadToken: false, closed: false });
      return refusal ?? unreadable(`The profile function threw: ${messageOf(thrown)}`);
    }
  };
}
