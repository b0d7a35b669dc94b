import { BULK_META_KEY } from "@mcp-pagination/contract";
import type { Call } from "../detect/probe.js";
import type { PageRequest, Reading, Refusal } from "../pages.js";
import { withValueAt } from "../path.js";
import { isStart, type Arguments } from "../profiles/ask.js";
import { claimsContract, readContractPage } from "../read/contract-page.js";
import type { Output } from "../read/output.js";

/** One way of asking a tool for a page and of reading its answer. */
export type Protocol = (call: Call, request: PageRequest) => Promise<Reading>;

/** A walk that began in the middle would reach the end signal without its first pages. */
export function lateStart(argument: string): Refusal {
  const message = `Leave "${argument}" out of the arguments: a walk starts at page 1, or at a checkpoint.`;
  return { ok: false, code: "invalid_arguments", message, retryable: false };
}

const isNoteAlone = (output: Output): boolean =>
  !output.isError && !output.structured && output.parsed().length === 0 && !claimsContract(output);

export function contractProtocol(args: Arguments, wantBulk: boolean, usualSize?: number): Protocol {
  let bulk = wantBulk;
  return async (call, { token, pageSize = usualSize }) => {
    if (!isStart(args.continuation)) return lateStart("continuation");
    const sized = pageSize === undefined ? args : { ...args, pageSize };
    const sent = withValueAt(sized, "continuation", token);
    const first = token === undefined;
    const askedBulk = bulk;
    const output = await call(sent, askedBulk ? { [BULK_META_KEY]: true } : undefined);
    if ("ok" in output) return output;
    if (!askedBulk || !isNoteAlone(output)) return readContractPage(output, first);

    // Something on the way drops structuredContent, and a bulk page's text is only its note.
    const plain = await call(sent);
    const reading = "ok" in plain ? plain : readContractPage(plain, first);
    if (!reading.ok) return reading;
    bulk = false;
    return { ...reading, repeated: !first };
  };
}
