import { parsePage, type Coverage } from "@mcp-pagination/contract";
import { isRecord } from "@mcp-pagination/lib";
import type { PageRead, Reading } from "../pages.js";
import { valueAt } from "../path.js";
import type { FullProfile } from "../profiles/profile.js";
import { BUILT_IN, PROFILE_NAMES } from "../profiles/vendors.js";
import { errorBeside } from "./error-beside.js";
import { listIn } from "./locate.js";
import { embeddedJson, jsonOf, noPage, pick, type Output } from "./output.js";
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

function envelopeIn(output: Output): unknown {
  // A note may stand above the page, in the same block.
  const mayHold = (): boolean => output.prose().some((text) => text.includes('"coverage"'));
  const found = pick(output, hasCoverage) ?? (mayHold() ? embeddedJson(output) : undefined);
  return hasCoverage(found) ? found : undefined;
}

/** Whether the output claims to be a page of the contract, however badly. */
export function claimsContract(output: Output): boolean {
  const envelope = envelopeIn(output);
  return isRecord(envelope) && ("items" in envelope || "state" in (envelope.coverage as object));
}

function resembles(value: unknown, profile: FullProfile): boolean {
  const { more, step, total } = profile;
  const signs = more ? [more] : [step?.by === "token" ? step.next : undefined, total];
  const signed = signs.some((path) => path !== undefined && valueAt(value, path) !== undefined);
  return signed && listIn(value, profile) !== undefined;
}

/** Advice for those who have turned detection off. */
function suggestProfiles(value: unknown): string {
  const alike = PROFILE_NAMES.filter((name) => resembles(value, BUILT_IN[name]));
  return alike.length > 0
    ? `That is not a page of the contract. Try the profile ${alike.join(" or ")}.`
    : `That is not a page of the contract. Give a profile: ${PROFILE_NAMES.join(", ")}, or your own.`;
}

/** Reads a page of the contract. A first answer may also be a bare array, which proves no end. */
export function readContractPage(output: Output, first: boolean): Reading {
  const envelope = envelopeIn(output);
  if (isRecord(envelope)) return readEnvelope(envelope, output);
  const list = first && !output.isError ? pick(output, Array.isArray) : undefined;
  if (Array.isArray(list)) {
    const failure = list.length === 0 ? errorBeside(output, list, output.prose()) : undefined;
    return failure ?? { ok: true, items: list };
  }
  return noPage(output, first ? suggestProfiles(jsonOf(output)) : "A page was expected.");
}
