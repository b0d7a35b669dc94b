import { BULK_META_KEY } from "@mcp-pagination/contract";
import type { PageRequest, Reading, Refusal } from "../pages.js";
import { valueAt, withValueAt } from "../path.js";
import type { Profile } from "../profiles/profile.js";
import { readProfilePage } from "../profiles/read-page.js";
import { readContractPage } from "./contract-page.js";
import type { Output } from "./output.js";

export type Arguments = Readonly<Record<string, unknown>>;

/** Calls the tool once. */
export type Call = (args: Arguments, meta?: Record<string, unknown>) => Promise<Output | Refusal>;

/** One way of asking a tool for a page and of reading its answer. */
export type Protocol = (call: Call, request: PageRequest) => Promise<Reading>;

/** A walk that began in the middle would reach the end signal without its first pages. */
function refuseLateStart(args: Arguments, argument: string, start?: number): Refusal | undefined {
  const given = valueAt(args, argument) ?? "";
  const starts: unknown[] = ["", "null", start, String(start ?? "")];
  if (starts.includes(typeof given === "string" ? given.trim() : given)) return undefined;
  const message = `Leave "${argument}" out of the arguments: a walk starts at page 1, or at a checkpoint.`;
  return { ok: false, code: "invalid_arguments", message, retryable: false };
}

export function contractProtocol(args: Arguments, wantBulk: boolean): Protocol {
  const late = refuseLateStart(args, "continuation");
  let bulk = wantBulk;
  return async (call, { token, pageSize }) => {
    if (late) return late;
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

export function profileProtocol(args: Arguments, profile: Profile): Protocol {
  const { step, size } = profile;
  const start =
    step && step.by !== "token" ? (step.first ?? Number(step.by === "page")) : undefined;
  const late = step && refuseLateStart(args, step.argument, start);
  return async (call, request) => {
    if (late) return late;
    const token = request.token ?? start;
    let sent = step ? withValueAt(args, step.argument, token) : args;
    if (size) {
      const wish = request.pageSize ?? valueAt(args, size.argument) ?? size.default;
      sent = withValueAt(sent, size.argument, wish);
    }
    const output = await call(sent);
    return "ok" in output ? output : readProfilePage(output, profile, { ...request, token });
  };
}
