import { parsePage, type Coverage } from "@mcp-pagination/contract";
import { isRecord } from "@mcp-pagination/lib";
import type { PageRead, Reading } from "../pages.js";
import { suggestProfiles } from "../profiles/suggest.js";
import { errorBeside } from "./error-beside.js";
import { jsonOf, noPage, pick, type Output } from "./output.js";
import { unreadable } from "./refusal.js";

const hasCoverage = (value: unknown): boolean => isRecord(value) && isRecord(value.coverage);

/** The gap `unverified` is a doubt and no loss. A second pass can lift it where it comes of offsets. */
export function claimsOf(
  { state, consistency, gaps: stated = [] }: Coverage,
  continues: boolean,
): Pick<PageRead, "more" | "byOffset" | "gaps" | "doubt"> {
  const gaps = stated.filter(({ reason }) => reason !== "unverified");
  const unproved = gaps.length < stated.length;
  const byOffset = consistency === "best-effort";
  return {
    more: state === "partial" && (continues || !unproved),
    byOffset,
    gaps,
    ...(unproved && !byOffset && { doubt: "no_end_signal" }),
  };
}

function readEnvelope(envelope: Record<string, unknown>, output: Output): Reading {
  const { items } = envelope;
  // One item is enough to check the envelope, and spares a pass over a thousand.
  const parsed = parsePage(
    Array.isArray(items) ? { ...envelope, items: items.slice(0, 1) } : envelope,
  );
  if (!parsed.ok) return unreadable(`The page breaks the contract: ${parsed.problem}.`);

  const { coverage, continuation } = parsed.page;
  if (coverage.state === "failed") {
    const { code = "source_failed", retryable = false, retryAfterMs } = coverage.error ?? {};
    const message = coverage.note ?? "The server gave no cause.";
    return { ok: false, code, retryable, retryAfterMs, message, coverage };
  }
  if (output.isError) return unreadable(`An error result holds a ${coverage.state} page.`);
  return {
    ok: true,
    items: items as unknown[],
    next: continuation,
    key: coverage.key,
    total: coverage.total?.exact ? coverage.total.count : undefined,
    ...claimsOf(coverage, continuation !== undefined),
    coverage,
  };
}

/** Whether the output claims to be a page of the contract, however badly. */
export function claimsContract(output: Output): boolean {
  const envelope = pick(output, hasCoverage);
  return isRecord(envelope) && ("items" in envelope || "state" in (envelope.coverage as object));
}

/** Reads a page of the contract. A first answer may also be a bare array, which proves no end. */
export function readContractPage(output: Output, first: boolean): Reading {
  const envelope = pick(output, hasCoverage);
  if (isRecord(envelope)) return readEnvelope(envelope, output);
  const list = first && !output.isError ? pick(output, Array.isArray) : undefined;
  if (Array.isArray(list)) {
    return (list.length === 0 && errorBeside(output, list)) || { ok: true, items: list };
  }
  return noPage(output, first ? suggestProfiles(jsonOf(output)) : "A page was expected.");
}
