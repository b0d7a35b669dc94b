import { ENVELOPE, type Field, type ObjectField } from "./envelope.js";

/** For models, by each field's path. They stand apart so that a client's bundle can leave them out. */
const DESCRIPTIONS: Readonly<Record<string, string>> = {
  page: "One page of a longer result. Read coverage before drawing any conclusion.",
  "page.coverage": "How much of the requested set this walk has covered.",
  "page.coverage.version": "The version of the paging contract.",
  "page.coverage.state":
    "complete: this page and the earlier pages of this walk are the whole set. partial: not known to be the whole set; more remains if there is a continuation, otherwise gaps says why. failed: this call failed.",
  "page.coverage.note": "What you have, what is missing and what to do next.",
  "page.coverage.walk": "The id shared by all pages of one walk.",
  "page.coverage.page": "This page's number, from 1.",
  "page.coverage.delivered": "Items sent in this walk so far, this page included.",
  "page.coverage.key": "The fields that identify an item.",
  "page.coverage.consistency":
    "What complete promises. best-effort: the end was reached, but a deletion may have hidden an item. live: every item that matched throughout the walk. frozen-ids: the set that matched at the start, with today's contents. snapshot: the set and its values at one instant.",
  "page.coverage.checksum": "For programs: two walks confirm each other only if it is equal.",
  "page.coverage.total": "The size of the whole set, where the source knows it.",
  "page.coverage.total.count": "The number of items in the whole set.",
  "page.coverage.total.exact": "False where the count is an estimate.",
  "page.coverage.cutoff": "The moment that the walk treats as now, in ISO 8601.",
  "page.coverage.expiresAt": "When this walk's continuations stop working, in ISO 8601.",
  "page.coverage.scope": "What was actually read, such as the projects.",
  "page.coverage.gaps": "Everything known to be missing from this walk so far.",
  "page.coverage.gaps.*": "Something known to be missing.",
  "page.coverage.gaps.*.reason":
    "Why: access_denied, unavailable, too_large, source_limit, walk_limit, or unverified: the end was reached without proof, and nothing is known to be missing. Any other reason is a gap too.",
  "page.coverage.gaps.*.count": "How many items are missing for this reason, where known.",
  "page.coverage.gaps.*.detail": "What is missing, such as a project's name.",
  "page.coverage.error": "Why this call failed.",
  "page.coverage.error.code":
    "invalid_arguments, invalid_continuation, expired, arguments_changed, access_denied, access_changed, too_many_walks, rate_limited or source_failed. Others may be added.",
  "page.coverage.error.retryable": "Whether the same call may succeed later.",
  "page.coverage.error.retryAfterMs": "How long to wait before a retry, in milliseconds.",
  "page.continuation":
    "Present while more remains. Pass it unchanged, with the same other arguments, for the next page.",
  "page.items": "This page's items. A short or empty page says nothing about the end.",
};

function described<Kind extends Field>(field: Kind, path: string): Kind {
  const copy = { ...field, description: DESCRIPTIONS[path] };
  if (field.type === "array" && field.items)
    return { ...copy, items: described(field.items, `${path}.*`) };
  if (field.type !== "object") return copy;
  const entries = Object.entries(field.properties).map(
    ([name, inner]) => [name, described(inner, `${path}.${name}`)] as const,
  );
  return { ...copy, properties: Object.fromEntries(entries) };
}

export function describedEnvelope(): ObjectField {
  return described(ENVELOPE, "page");
}
