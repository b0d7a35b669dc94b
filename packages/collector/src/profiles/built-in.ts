import type { Profile } from "./profile.js";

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

export const BUILT_IN: Readonly<Record<ProfileName, Profile>> = {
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
    key: "id|number|sha|name",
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
