import type { PageRead, Refusal, Token } from "@mcp-pagination/collector";
import { byteLength, clip, maskOpaque, valueAt, withoutTokens } from "@mcp-pagination/lib";
import { asText, contentsOf, exportText, identityOf } from "./key-text.js";
import type { NoPage, SeenPage, Subject } from "./subject.js";
import { some } from "./wording.js";

/** `guessedKey`: the key was detected, so that a fault in it is not the server's. */
export type KeyedPage = PageRead & { readonly guessedKey?: boolean };

/** A host shows the model the text or the structured content, so the larger one counts. */
function bytesOf(raw: unknown, kind: Subject["kind"]): number {
  if (kind === "catalog") return byteLength(asText(raw));
  const content = valueAt(raw, "content");
  const texts = Array.isArray(content) ? content.map((at) => asText(valueAt(at, "text"))) : [];
  const forms = [texts.join(""), asText(valueAt(raw, "structuredContent"))];
  return Math.max(...forms.map((form) => byteLength(form)));
}

function flawOf({ raw, coverage, items, key, guessedKey }: KeyedPage, kind: Subject["kind"]) {
  if (kind === "catalog" && valueAt(raw, "nextCursor") === null) {
    return "has nextCursor: null, which both official clients reject";
  }
  if (kind === "contract" && !coverage) return "is a bare array, which cannot say if it is whole";
  if (key && !guessedKey && items.some((item) => identityOf(item, key) === undefined)) {
    return `has an item without a usable ${some(key)}`;
  }
  return undefined;
}

function namesOf({ items, key, guessedKey }: KeyedPage) {
  const identities = items.map((item) => key && identityOf(item, key));
  const keys = identities.map((identity, at) => identity ?? contentsOf(items[at]));
  const exported = keys.map((name, at) =>
    key && identities[at] !== undefined
      ? exportText(key.map((path) => valueAt(items[at], path)))
      : name,
  );
  return { keys, exported, contents: guessedKey && key ? items.map(contentsOf) : undefined };
}

function unprovedIn({ coverage }: KeyedPage, sent: Token | undefined): SeenPage["unproved"] {
  if (coverage?.gaps?.some(({ reason }) => reason === "unverified")) return "admitted";
  const claims = coverage?.state === "complete" && coverage.consistency === "best-effort";
  return claims && sent !== undefined ? "hidden" : undefined;
}

export function seenPage(
  read: KeyedPage,
  kind: Subject["kind"],
  sent: Token | undefined,
): SeenPage {
  const { items, key, total, coverage, doubt, gaps = [] } = read;
  // Some APIs end so. The contract and the protocol do not, since their clients would go on for ever.
  const foreign = kind === "profile" || kind === "detected";
  const echoes =
    foreign && items.length === 0 && sent !== undefined && (read.next ?? read.spare) === sent;
  const { next, more } = echoes ? { next: undefined, more: undefined } : read;
  return {
    ok: true,
    ...namesOf(read),
    key,
    next: next?.toString(),
    stranded: next === undefined && more === true && gaps.length === 0,
    silent: next === undefined && (more === undefined || (doubt === "no_end_signal" && !coverage)),
    detected: kind === "detected",
    total,
    gaps: gaps.map(({ reason }) => clip(reason, 60)),
    unproved: unprovedIn(read, sent),
    delivered: coverage?.delivered,
    number: coverage?.page,
    versioned: coverage?.version !== undefined,
    bytes: bytesOf(read.raw, kind),
    flaw: flawOf(read, kind),
  };
}

/** Servers quote tokens in their errors, also ones that we were never sent. */
function quoted(message: string, tokens: Iterable<string>): string {
  const text = maskOpaque(withoutTokens(message.slice(0, 20_000), tokens));
  return clip(text.replace(/\s+/g, " "), 300);
}

function whyOf({ code, raw }: Refusal): NoPage["why"] {
  if (code === "rate_limited" || code === "too_many_walks") return "busy";
  // An HTTP error is an answer, unlike a lost connection.
  const status = valueAt(raw, "status") ?? valueAt(raw, "code");
  if (code === "network") return typeof status === "number" && status >= 400 ? "refused" : code;
  return code === "unreadable" ? code : "refused";
}

export function noPage(refusal: Refusal, kind: Subject["kind"], tokens: Iterable<string>): NoPage {
  const rpcCode = valueAt(refusal.raw, "code");
  const coded = refusal.coverage?.error ? `${refusal.code}. ` : "";
  return {
    ok: false,
    why: whyOf(refusal),
    code: kind === "catalog" && typeof rpcCode === "number" ? rpcCode : refusal.code,
    message: quoted(coded + refusal.message, tokens),
  };
}
