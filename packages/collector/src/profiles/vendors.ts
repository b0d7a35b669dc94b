// All that is known of particular vendors.
import { isRecord, wordsIn } from "@mcp-pagination/lib";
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

/** Documented caps that are no multiple of 1,000, with the words that a call must have for each. */
const CAPS: readonly (readonly [caps: readonly number[], ...words: RegExp[]])[] = [
  // GitHub: the commits of a pull request or a comparison, the files of a comparison, and events.
  [[250], /\b(?:pulls?|pr|compare)\b/, /(?<!\.)\bcommits?\b|\.sha\b/],
  [[300], /\b(?:compare|comparison)\b/, /\bfiles\b|\.filename\b/],
  [[300], /\bevents\b/, /\.actor\b/, /\.repo\b/],
  // X: a user's mentions and posts.
  [[800, 3200], /\b(?:tweets?|twitter)\b/],
  // Google: a search for a channel's videos, and one for places. Yelp: a search for businesses.
  [[500], /\bsearch\b/, /\b(?:youtube|videos)\b/],
  [[60], /\b(?:search|nearby)\b/, /\bplaces\b|\.place_id\b/],
  [[240], /\bsearch\b/, /\b(?:yelp|business(?:es)?)\b/],
];

/** The counts at which this call's upstream may stop in silence. `item` is one that it sent. */
export function suspectedCaps(
  tool: string,
  args: Record<string, unknown>,
  item: unknown,
): number[] {
  // One tool may stand for many operations, and name the one in an argument.
  const named = [tool, args.method, args.name, args.path, args.endpoint, ...Object.keys(args)];
  const words = named.flatMap((each) =>
    typeof each === "string" ? wordsIn(each.slice(0, 200)) : [],
  );
  const fields = Object.keys(isRecord(item) ? item : {}).map((field) => `.${field}`);
  const about = [...words, ...fields].join(" ");
  return CAPS.flatMap(([caps, ...forms]) => (forms.every((form) => form.test(about)) ? caps : []));
}

/** What APIs behind a free-form object call the last item's id: Stripe, then OpenAI and Anthropic. */
export const UNDECLARED_KEYS: readonly string[] = ["starting_after", "after", "after_id"];
