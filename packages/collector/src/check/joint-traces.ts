// What a token shows of having stepped past a row, at the joint between its page and the next.
import { countsSpelled, spellings } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { keyOf, type Key } from "../key.js";
import * as stored from "../stored.js";
import type { Seen } from "./check.js";

/** A hint is worth a challenge. A trace is a doubt, unless a challenge clears it. */
export const [NOTHING, HINT, TRACE] = [0, 1, 2];

/** A page's last key, and the distance to it from the one before, where its keys are numbers in order. */
export const Edge = z.object({ key: z.optional(stored.token), step: z.optional(z.number()) });
type Edge = z.infer<typeof Edge>;

export function edgeOf({ sent, key: fields }: Seen): Edge {
  const keys = sent.map((item) => fields && keyOf(item, fields));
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

/**
 * A token that names no row which came may name one which did not. That is a trace where it looks
 * like a key between the last of its page and the first of `seen`.
 */
export function namesAbsentKey(token: Key, edge: Edge, seen: Seen): number {
  const following = seen.key && keyOf(seen.sent[0], seen.key);
  if (edge.key === undefined || following === undefined) return NOTHING;
  const [texts, numbers] = [spellings(token), countsSpelled(token)];
  if (texts.some((text) => seen.holds(text) || (text !== "" && seen.holds(Number(text)))))
    return NOTHING;
  if (numbers.some((number) => number === Number(edge.key) || number === Number(following)))
    return NOTHING;
  const looksLikeKey =
    numbers.some((number) => liesBetween(number, edge, following)) ||
    texts.some((text) => isSpeltAlike(text, String(edge.key), String(following)));
  return looksLikeKey ? TRACE : HINT;
}

/** It spells one more than the rows read for each joint so far. Offsets from 1 do so at the first. */
export function countsTooHigh(token: Key, read: number, joints: number): number {
  const counts = countsSpelled(token);
  if (counts.includes(read) || !counts.includes(read + joints)) return NOTHING;
  return joints > 1 ? TRACE : HINT;
}
