import { BULK_META_KEY } from "@mcp-pagination/contract";
import type { PageRequest, Reading, Refusal } from "../pages.js";
import { withValueAt } from "../path.js";
import { readContractPage } from "./contract-page.js";
import type { Output } from "./output.js";

export type Arguments = Readonly<Record<string, unknown>>;

/** Calls the tool once. */
export type Call = (args: Arguments, meta?: Record<string, unknown>) => Promise<Output | Refusal>;

/** One way of asking a tool for a page and of reading its answer. `wish` is the caller's own size. */
export type Protocol = (call: Call, request: PageRequest, wish?: number) => Promise<Reading>;

/** Whether a paging argument's value asks for page 1. Models send "" and "null" for no value. */
export function isStart(given: unknown, start?: number): boolean {
  const starts: unknown[] = ["", "null", start, String(start ?? "")];
  return starts.includes(typeof given === "string" ? given.trim() : (given ?? ""));
}

/** A walk that began in the middle would reach the end signal without its first pages. */
export function lateStart(argument: string): Refusal {
  const message = `Leave "${argument}" out of the arguments: a walk starts at page 1, or at a checkpoint.`;
  return { ok: false, code: "invalid_arguments", message, retryable: false };
}

export function contractProtocol(args: Arguments, wantBulk: boolean): Protocol {
  let bulk = wantBulk;
  return async (call, { token, pageSize }) => {
    if (!isStart(args.continuation)) return lateStart("continuation");
    const sized = pageSize === undefined ? args : { ...args, pageSize };
    const sent = withValueAt(sized, "continuation", token);
    const first = token === undefined;
    const askedBulk = bulk;
    const output = await call(sent, askedBulk ? { [BULK_META_KEY]: true } : undefined);
    if ("ok" in output) return output;
    const noteAlone = !output.isError && !output.structured && output.parsed().length === 0;
    if (!askedBulk || !noteAlone) return readContractPage(output, first);

    // Something on the way drops structuredContent, and a bulk page's text is only its note.
    const plain = await call(sent);
    const reading = "ok" in plain ? plain : readContractPage(plain, first);
    if (!reading.ok) return reading;
    bulk = false;
    return { ...reading, repeated: !first };
  };
}
