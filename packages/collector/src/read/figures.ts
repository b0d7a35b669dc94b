// Figures and links beside a list that do not fit what it holds.
import { isRecord, wordsIn } from "@mcp-pagination/lib";
import type { Answer } from "./answer.js";
import { countOf, isMoney, named, type Field } from "./fields.js";
import * as is from "./words.js";

const WEIGHT = /^(?:file|content)?(?:size|length)(?:in)?(?:bytes)?$|^bytes$/;

/** `total_size` beside items that each have a `size` adds those up. An empty page cannot tell. */
export function mayBeBytes({ name, value }: Field, items: readonly unknown[]): boolean {
  if (name !== "totalsize") return false;
  const sizes = items
    .flatMap((item) => Object.entries(isRecord(item) ? item : {}))
    .flatMap(([field, size]) => (WEIGHT.test(is.plain(field)) ? (countOf(size) ?? []) : []));
  const [total, sum] = [countOf(value) ?? 0, sizes.reduce((all, size) => all + size, 0)];
  return total > 0 && total >= sum && (sizes.length > 0 || items.length === 0);
}

/** A total that the profile does not name may count anything, so it is a doubt and no loss. */
export function isLargerTotal(field: Field, read: number, about: string): boolean {
  const { name, value, holder, path } = field;
  // From `list_issues`, `total_issues` is one.
  const isOwn = name.startsWith("total") && wordsIn(about).includes(name.slice("total".length));
  const isTotal =
    is.TOTAL.test(name) || is.MAYBE_TOTAL.test(name) || (isOwn && name !== "totalpages");
  const counts =
    (isTotal && (holder.near || /^total(?:count)?$/.test(holder.name))) ||
    is.HEADER_TOTAL.test(name);
  const ofItems = !holder.isRecord && !isMoney(field) && !/\bpages\.total$/.test(path);
  return counts && ofItems && (countOf(value) ?? 0) > read;
}

/** `page: 1, total_pages: 5`. After a first page, the numbers may prove to count from 0. */
export function hasLaterPages(
  { name, value, holder }: Field,
  answer: Answer,
  read: number,
): boolean {
  if (!holder.near || !is.PAGES.test(name) || answer.items.length === 0) return false;
  if (named(answer.fields, is.TOTAL).some((total) => total.value === read)) return false;
  const page = countOf(holder.value.page ?? holder.value.current_page ?? holder.value.currentPage);
  const last = read === answer.items.length ? 1 : (page ?? 0) + 1;
  return page !== undefined && (countOf(value) ?? 0) > Math.max(page, last);
}

/** `_shards: { total: 5, successful: 3, failed: 0 }`: a shard that is down has not failed. */
export const lacksParts = ({ name, value, holder }: Field): boolean =>
  name === "successful" &&
  is.PARTS.test(holder.name) &&
  (countOf(value) ?? Infinity) < (countOf(holder.value.total) ?? 0);

/** `returned: 50` beside 40 items. */
export const isLongerPage = ({ name, value, holder }: Field, { items }: Answer): boolean =>
  holder.near && is.RETURNED.test(name) && (countOf(value) ?? 0) > items.length;

/** "Truncated from 50 to 40 items" beside 40 items. */
export function saysShortened(text: string, { items }: Answer): boolean {
  const [, from, to] = /\bfrom (\d+) (?:\w+ )?to (\d+)\b/.exec(text) ?? [];
  return Number(to) === items.length && Number(from) > items.length;
}

/** `links: [{ rel: "next" }]`, or HTTP's `Link` header. Some servers send one with an empty page too. */
export function leadsOn({ name, value }: Field, { items }: Answer): boolean {
  if (!/^links?$/.test(name) || items.length === 0) return false;
  if (typeof value === "string") return /\brel="?next\b/.test(value);
  const isNext = (link: unknown): boolean =>
    isRecord(link) && (link.rel ?? link.relation) === "next" && Boolean(link.href ?? link.url);
  return Array.isArray(value) && value.some(isNext);
}
