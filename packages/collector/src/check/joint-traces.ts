// What a token shows of having stepped past a row, at the joint between its page and the next.
import { countsSpelled, spellings } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { keyOf, type Key } from "../key.js";
import * as stored from "../stored.js";
import type { Seen } from "./check.js";

/** A page's last key, and the distance to it from the one before, where its keys are numbers in order. */
export const Edge = z.object({ key: z.optional(stored.token), step: z.optional(z.number()) });
type Edge = z.infer<typeof Edge>;

/** So many keys are not in order by chance. */
const LAST_KEYS = 10;

export function edgeOf({ sent, key: fields }: Seen): Edge {
  const keys = sent.slice(-LAST_KEYS).map((item) => fields && keyOf(item, fields));
  const steps = keys.slice(1).map((key, at) => Number(key) - Number(keys[at]));
  const inOrder = steps.every((step) => step > 0) || steps.every((step) => step < 0);
  return { key: keys.at(-1), step: inOrder ? steps.at(-1) : undefined };
}

function liesBetween(number: number, { key, step = 0 }: Edge, following: Key): boolean {
  const [past, left] = [number - Number(key), Number(following) - number];
  // Among ids with holes, the last one plus 1 is a bound and no row.
  return past * step > 0 && left * step > 0 && (Math.abs(past) !== 1 || past === step);
}

function isSpeltAlike(text: string, last: string, following: string): boolean {
  const stem = /^\D{2,4}/.exec(last)?.[0];
  if (!stem || !following.startsWith(stem) || !text.startsWith(stem)) return false;
  return text.length === last.length || text.length === following.length;
}

/** What the token that fetched a page shows, where `read` items came before that page. */
export interface Traces {
  /** It names a row which came. */
  readonly plain: boolean;
  /** It looks like a key between the two pages: id 49, the token `50`, and then id 51. */
  readonly absentKey: boolean;
  readonly counts: readonly number[];
}

export function tracesOf(token: Key, edge: Edge, read: number, seen: Seen): Traces {
  const following = seen.key && keyOf(seen.sent[0], seen.key);
  const [texts, counts] = [spellings(token), countsSpelled(token)];
  const plain =
    texts.some((text) => seen.holds(text) || (text !== "" && seen.holds(Number(text)))) ||
    counts.some((count) => count === Number(edge.key) || count === Number(following));
  if (plain || edge.key === undefined || following === undefined)
    return { plain, absentKey: false, counts };
  const absentKey =
    counts.some((count) => count !== read && liesBetween(count, edge, following)) ||
    texts.some((text) => isSpeltAlike(text, String(edge.key), String(following)));
  return { plain, absentKey, counts };
}

/** Shorter tokens and keys are of one length by chance. */
const SHORTEST_RANDOM_ID = 8;

/** The page's last key, where its token may be a random id like it. As a token, it spans the joint. */
export function keyAsToken(token: Key, { key }: Edge): Key | undefined {
  const { length } = String(token);
  if (key === undefined || length < SHORTEST_RANDOM_ID || length !== String(key).length) return;
  return typeof token === "string" ? String(key) : key;
}

/** The page starts with rows from far back, as where the token is an id and the order is another. */
export function leadsBack({ sent, key: fields, suspects }: Seen): boolean {
  const keys = [sent[0], sent[1]].map((item) => fields && keyOf(item, fields));
  return keys.every((key) => key !== undefined && suspects.includes(key));
}
