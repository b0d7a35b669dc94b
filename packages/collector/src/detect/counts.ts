// Which fields of an answer are its flag and its total.
import { isRecord } from "@mcp-pagination/lib";
import { isPlaceholder } from "../profiles/ask.js";
import type { FullProfile } from "../profiles/profile.js";
import type { Answer } from "../read/answer.js";
import {
  booleanOf,
  countOf,
  isBlank,
  isMoney,
  named,
  standsBeside,
  type Field,
} from "../read/fields.js";
import { mayBeBytes } from "../read/figures.js";
import * as is from "../read/words.js";
import { liveTokens } from "./step.js";

const listName = ({ items }: FullProfile): string =>
  is.plain(String(items).split(".").at(-1) ?? "");

/** `truncated` serves as a flag where it has no other cause: a notice beside it, or a size. */
function cutFlag({ fields }: Answer, { step, size }: FullProfile): string | undefined {
  if (fields.some(({ name }) => /^truncat(?:ion|ed)\w/.test(name))) return undefined;
  const own = fields.filter(({ path }) => !path.startsWith("$"));
  const cut = own.find(({ name }) => name === "truncated");
  if (step) return cut?.value === true ? cut.path : undefined;
  if (size) return undefined;
  const limits = own.find(({ name, value }) => name === "appliedlimits" && isBlank(value));
  return cut?.value === false ? cut.path : limits && `?${limits.path}`;
}

/** `nextCursor: null` on the only page, with nothing beside it that could be a token. */
function blankToken(answer: Answer): string | undefined {
  const blank = named(answer.fields, is.NEXT).find(({ value }) => value === null || value === "");
  const other = named(answer.fields, is.MAYBE_NEXT).some(
    ({ value }) => !isBlank(value) && countOf(value) === undefined,
  );
  return blank && !other && liveTokens(answer).length === 0 ? `?${blank.path}` : undefined;
}

export function flagIn(answer: Answer, profile: FullProfile): string | undefined {
  const { step } = profile;
  const flags = answer.fields.filter(({ value }) => booleanOf(value) !== undefined);
  const more = flags.find(
    ({ name }) => is.MORE.test(name) || name === `hasmore${listName(profile)}`,
  );
  if (more) return more.path;
  const last = flags.find(
    ({ name, value }) =>
      is.LAST.test(name) || (is.MAYBE_LAST.test(name) && value === false && step),
  );
  if (last) return `!${last.path}`;
  if (!step) return cutFlag(answer, profile) ?? blankToken(answer);
  if (step.by === "token") return cutFlag(answer, profile);
  const link = named(answer.fields, is.NEXT).find(({ value }) => value && !isRecord(value));
  return link && `?${link.path}`;
}

const OF_PAGE = /^(?:returned|shown|offset|limit|page|pagesize|perpage|hasmore)/;

/** `stats: { total }` may count anything, unless the page's own figures stand beside it. */
const isStatistic = (field: Field): boolean =>
  is.STATISTICS.test(field.holder.name) && !standsBeside(field, OF_PAGE);

/** The fields that are named as the size of the whole set, the surest first. */
export function totalsIn({ fields, items }: Answer, profile: FullProfile): Field[] {
  // A count of what a query gave is that of its own window.
  if (isPlaceholder(profile.step?.argument ?? "")) return [];
  const usable = fields.filter(
    (each) =>
      !isMoney(each) &&
      !mayBeBytes(each, items) &&
      !isStatistic(each) &&
      !/\bpages\.total$/.test(each.path),
  );
  const totals = usable.filter(
    ({ name }) => is.TOTAL.test(name) || name === `total${listName(profile)}`,
  );
  return [...totals, ...named(usable, is.COUNT)];
}

/** A number is a total only once it has exceeded the length of a page. `size` was asked for. */
export function totalIn(
  answer: Answer,
  profile: FullProfile,
  size: number | undefined,
): string | undefined {
  const { length } = answer.items;
  const echoes = ({ name, value }: Field): boolean =>
    countOf(value) === size || name === is.plain(profile.size?.argument ?? "");
  return totalsIn(answer, profile).find((field) => {
    const exceeds = (countOf(field.value) ?? -1) > length;
    if (is.COUNT.test(field.name)) return exceeds && !echoes(field);
    return exceeds || (length === 0 && field.value === 0);
  })?.path;
}
