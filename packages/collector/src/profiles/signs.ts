import { isRecord } from "../json.js";

// Names in lower case and without separators.
const HOLDERS = /^(?:pageinfo|paging|pagination|page|meta|metadata|responsemetadata|links)$/;
const MORE = /^(?:has(?:more|next)(?:pages?|results|items)?|moreresults|istruncated)$/;
const LAST = /^islast(?:page)?$/;
const NEXT = /^(?:next(?:page)?(?:cursor|token|offset|url|link)?|continuation(?:token)?)$/;
const TOTAL = /^total(?:count|results|items|size)$/;

type Field = readonly [name: string, value: unknown];

function fieldsOf(value: unknown, depth = 2): Field[] {
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([spelled, inner]) => {
    const name = spelled.toLowerCase().replace(/[_-]/g, "");
    const nested = depth > 0 && HOLDERS.test(name) ? fieldsOf(inner, depth - 1) : [];
    return [[name, inner] as const, ...nested];
  });
}

/**
 * What the fields that APIs commonly use say against an end. They only ever deny one: a flag that
 * says "more" is `certain`, and a token or a larger total, which a last page may hold too, `likely`.
 */
export function signsOfMore(
  places: readonly unknown[],
  read: number,
): "certain" | "likely" | undefined {
  const fields = places.flatMap((place) => fieldsOf(place));
  const named = (names: RegExp): unknown[] =>
    fields.filter(([name]) => names.test(name)).map(([, value]) => value);
  if (named(MORE).includes(true) || named(LAST).includes(false)) return "certain";
  if (named(MORE).includes(false) || named(LAST).includes(true)) return undefined;
  const token = named(NEXT).some((next) =>
    isRecord(next) ? Object.values(next).some(Boolean) : Boolean(next),
  );
  const larger = named(TOTAL).some((total) => typeof total === "number" && total > read);
  return token || larger ? "likely" : undefined;
}
