import { createHash } from "node:crypto";
import { keyOf, type PageRead, type Refusal } from "@mcp-pagination/collector";
import { asText, field, fieldAt, keyText } from "./fields.js";
import type { NoPage, SeenPage, Subject } from "./subject.js";
import { clip, some } from "./wording.js";

/** A shorter token is no secret, and would match ordinary words. */
const SHORTEST_SECRET = 6;

const digest = (item: unknown): string =>
  createHash("sha256").update(asText(item)).digest("base64url").slice(0, 16);

/** A host shows the model the text or the structured content, so the larger one counts. */
function bytesOf(raw: unknown, kind: Subject["kind"]): number {
  if (kind === "catalog") return Buffer.byteLength(asText(raw));
  const content = field(raw, "content");
  const texts = Array.isArray(content) ? content.map((at) => asText(field(at, "text"))) : [];
  const forms = [texts.join(""), asText(field(raw, "structuredContent"))];
  return Math.max(...forms.map((form) => Buffer.byteLength(form)));
}

function flawOf({ raw, coverage, items, key }: PageRead, kind: Subject["kind"]) {
  if (kind === "catalog" && field(raw, "nextCursor") === null) {
    return "has nextCursor: null, which both official clients reject";
  }
  if (kind === "contract" && !coverage) return "is a bare array, which cannot say if it is whole";
  if (key && items.some((item) => keyOf(item, key) === undefined)) {
    return `has an item without a usable ${some(key)}`;
  }
  return undefined;
}

export function seenPage(read: PageRead, kind: Subject["kind"]): SeenPage {
  const { items, key, next, more, total, coverage, gaps = [] } = read;
  const identify = (item: unknown): string =>
    key && keyOf(item, key) !== undefined
      ? keyText(key.map((name) => asText(fieldAt(item, name))))
      : digest(item);
  return {
    ok: true,
    keys: items.map(identify),
    key,
    next: next?.toString(),
    stranded: next === undefined && more === true && gaps.length === 0,
    silent: next === undefined && more === undefined,
    total,
    gaps: gaps.map(({ reason }) => clip(reason, 60)),
    delivered: coverage?.delivered,
    number: coverage?.page,
    versioned: coverage?.version !== undefined,
    bytes: bytesOf(read.raw, kind),
    flaw: flawOf(read, kind),
  };
}

/** Servers quote tokens in their errors, also ones that we were never sent. */
function withoutTokens(message: string, tokens: Iterable<string>): string {
  let text = message.slice(0, 20_000);
  for (const token of tokens) {
    if (token.length < SHORTEST_SECRET) continue;
    text = text.replaceAll(token, "[token]").replaceAll(asText([token]).slice(2, -2), "[token]");
  }
  const masked = text.replace(/[\w+/=%-]{20,}/g, (run) => (/\d|.[A-Z]/.test(run) ? "[…]" : run));
  return clip(masked.replace(/\s+/g, " "), 300);
}

function whyOf({ code, raw }: Refusal): NoPage["why"] {
  if (code === "rate_limited" || code === "too_many_walks") return "busy";
  // An HTTP error is an answer, unlike a lost connection.
  const status = field(raw, "status") ?? field(raw, "code");
  if (code === "network") return typeof status === "number" && status >= 400 ? "refused" : code;
  return code === "unreadable" ? code : "refused";
}

export function noPage(refusal: Refusal, kind: Subject["kind"], tokens: Iterable<string>): NoPage {
  const rpcCode = field(refusal.raw, "code");
  const coded = refusal.coverage?.error ? `${refusal.code}. ` : "";
  return {
    ok: false,
    why: whyOf(refusal),
    code: kind === "catalog" && typeof rpcCode === "number" ? rpcCode : refusal.code,
    message: withoutTokens(coded + refusal.message, tokens),
  };
}
