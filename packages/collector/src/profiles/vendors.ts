// All that is known of particular vendors.
import { isRecord } from "@mcp-pagination/lib";
import type { FullProfile, Profile } from "./profile.js";

export const PROFILE_NAMES = [
  "notion",
  "hubspot",
  "gitlab",
  "github-issues",
  "github-list",
  "github-search",
  "jira",
  "relay",
] as const;

export type ProfileName = (typeof PROFILE_NAMES)[number];

export const BUILT_IN: Readonly<Record<ProfileName, FullProfile>> = {
  notion: {
    items: "results",
    key: "id",
    step: { by: "token", argument: "start_cursor", next: "next_cursor" },
    size: { argument: "page_size", default: 100 },
    more: "has_more",
    incomplete: { path: "request_status.type", equals: "incomplete" },
    error: { path: "object", equals: "error" },
  },
  hubspot: {
    items: "results",
    key: "id",
    step: { by: "token", argument: "after", next: "paging.next.after", omittedAtEnd: true },
    size: { argument: "limit", default: 100 },
    total: "total",
    error: { path: "status", equals: "error" },
  },
  gitlab: {
    items: "",
    key: "id",
    step: { by: "page", argument: "page", first: 1 },
    size: { argument: "per_page", default: 100 },
  },
  "github-issues": {
    items: "issues",
    key: "number",
    step: { by: "token", argument: "after", next: "pageInfo.endCursor" },
    size: { argument: "perPage", default: 100 },
    more: "pageInfo.hasNextPage",
    total: "totalCount",
  },
  "github-list": {
    items: "",
    key: "id|number|filename|name|sha",
    step: { by: "page", argument: "page", first: 1 },
    size: { argument: "perPage", default: 100 },
  },
  "github-search": {
    items: "items",
    key: "id",
    step: { by: "page", argument: "page", first: 1 },
    size: { argument: "perPage", default: 100 },
    total: "total_count",
    incomplete: "incomplete_results",
    emptyOmitted: true,
    cap: 1000,
  },
  jira: {
    items: "issues",
    key: "key",
    step: { by: "token", argument: "page_token", next: "next_page_token", omittedAtEnd: true },
    size: { argument: "limit", default: 50 },
    total: "total",
    error: "error",
  },
  relay: {
    items: ["nodes", "edges.*.node"],
    key: "id",
    step: { by: "token", argument: "after", next: "pageInfo.endCursor" },
    size: { argument: "first", default: 100 },
    more: "pageInfo.hasNextPage",
    total: "totalCount",
    error: "errors",
  },
};

/** The key as a checkpoint is bound to it. That of `github-list` has had three spellings. */
export const boundKey = (key: Profile["key"]): Profile["key"] =>
  typeof key === "string" ? key.replace(/\|number(?:\|filename\|name\|sha|\|sha\|name)/, "") : key;

/** The cap of a search that can be told by its answer. `at` gives the answer's value at a path. */
export function certainCap(
  tool: string,
  { step }: FullProfile,
  at: (path: string) => unknown,
): number | undefined {
  if (step && at("incomplete_results") !== undefined) return BUILT_IN["github-search"].cap;
  // HubSpot's lists answer as its search does, and have no cap.
  const hubspot = step?.by === "token" && step.next === "paging.next.after";
  return hubspot && /search/i.test(tool) ? 10_000 : undefined;
}

/** Documented caps that are no multiple of 1,000, by a word in the call or a field of its items. */
const CAPS: readonly (readonly [about: RegExp, caps: readonly number[]])[] = [
  // GitHub: the commits of a pull request or a comparison, a comparison's files, and events.
  [/commit|compare|pull.?request|\bsha\b/i, [250]],
  [/compare|diff|commit|\bfilename\b/i, [300]],
  [/events.*\bactor\b|github.*events/i, [300]],
  // X: a user's mentions and posts.
  [/tweet|twitter/i, [800, 3200]],
  // Google: the videos of a channel's search, and places.
  [/youtube|search.?videos/i, [500]],
  [/place.?id|places/i, [60]],
  [/yelp|search.?business/i, [240]],
];

/** The counts at which this call's upstream may stop in silence. */
export function suspectedCaps(
  tool: string,
  args: Record<string, unknown>,
  item: unknown,
): number[] {
  // One tool may stand for many operations, and name the one in an argument.
  const named = ["method", "name", "path", "endpoint"].map((name) => args[name]);
  const words = [tool, ...named, ...(isRecord(item) ? Object.keys(item) : [])];
  const about = words.filter((each) => typeof each === "string").join(" ");
  return CAPS.flatMap(([form, caps]) => (form.test(about.slice(0, 2000)) ? caps : []));
}

/** What APIs behind a free-form object call the last item's id: Stripe, then OpenAI and Anthropic. */
export const UNDECLARED_KEYS: readonly string[] = ["starting_after", "after", "after_id"];
