import type { Answer } from "../profiles/answer.js";
import { isBlank } from "../profiles/onward.js";
import type { Step } from "../profiles/profile.js";
import { countOf, fieldsOf, joined, named, type Field } from "../profiles/signs.js";
import { MAYBE_NEXT, NEXT, plain } from "../profiles/words.js";
import type { PagingArguments, Position } from "./arguments.js";
import { KEY, MAYBE_TOKEN, OFFSET, PAGE, TOKEN } from "./words.js";

const MOST_TOKENS = 20;

const isUrl = (value: unknown): value is string =>
  typeof value === "string" &&
  /^(?:https?:\/\/|\/|\?)\S*$/.test(value) &&
  /^http|\?.*=/.test(value);

/** The fields that hold a way on, the surest first. */
export function liveTokens({ fields, items }: Answer): Field[] {
  const isLive = ({ value }: Field): boolean =>
    !isBlank(value) && value !== true && ![0, "0", -1, "-1"].includes(value as string);
  const sure = named(fields, NEXT);
  // Beside a blank `next`, a `cursor` is this page's own. An `offset` in letters is Airtable's token.
  const unsure = named(fields, MAYBE_NEXT).filter(
    ({ name, value }) =>
      !sure.some((each) => isBlank(each.value)) &&
      (name !== "offset" || countOf(value) === undefined),
  );
  const inRow = named(fieldsOf(items.at(-1), "$last", "", 0), /^(?:next)?cursor$/);
  const live = [...sure, ...unsure, ...inRow].filter(isLive).slice(0, MOST_TOKENS);
  // `next: { after }` is read by its parts.
  return live.filter(({ path }) => !live.some((other) => other.path.startsWith(`${path}.`)));
}

type Taker = Pick<Position, "argument" | "style"> & Partial<Position>;

const core = (name: string): string => name.replace(/^(?:next|start(?!ing)|end|odata)/, "");
const counts = ({ style }: Taker): boolean => style === "page" || style === "offset";
const queryOf = (url: string): [string, string][] => [...new URLSearchParams(url.split("?")[1])];

function tokenStep(taker: Taker, next: string, value: unknown): Step {
  const { argument, type, style } = taker;
  const numeric = countOf(value) !== undefined;
  const converts = numeric && type !== "object" && type !== "boolean" && type !== typeof value;
  const as = typeof value === "object" ? "json" : converts && type;
  return {
    by: "token",
    argument,
    next,
    ...(as && { as }),
    ...(numeric && { end: [0, -1] }),
    ...((style === "key" || (counts(taker) && numeric)) && { byOffset: counts(taker) }),
  };
}

function positionStep({ style, argument, type, first }: Taker): Step {
  const by = style === "page" ? "page" : "offset";
  return {
    by,
    argument,
    first: first ?? Number(by === "page"),
    ...(type === "string" && { as: type }),
  };
}

/** What a query parameter is, by its name alone. */
function styleOf(parameter: string): Position["style"] | undefined {
  const name = plain(parameter).replace("pageafter", "after");
  if (OFFSET.test(name) || name === "start") return "offset";
  if (PAGE.test(name)) return "page";
  return [TOKEN, MAYBE_TOKEN, KEY].some((list) => list.test(name)) ? "token" : undefined;
}

/** A next link is sent whole, or by the parameter that one of the tool's arguments takes. */
function byLink(path: string, url: string, positions: readonly Position[]): Step | undefined {
  const query = queryOf(url);
  const whole = positions.find(({ name }) => /(?:url|link|uri)$/.test(name));
  for (const position of whole ? [] : positions) {
    const [parameter, value] =
      query.find(([name]) => plain(name) === position.name) ??
      query.find(([name]) => !counts(position) && styleOf(name) === "token") ??
      [];
    if (parameter === undefined) continue;
    const overlaps = counts(position) && countOf(value) !== undefined;
    return overlaps ? undefined : tokenStep(position, `${path}?${parameter}`, value);
  }
  const taker =
    whole ??
    (positions.some(counts) ? undefined : positions.find(({ style }) => style === "token"));
  return taker && tokenStep(taker, path, url);
}

function byField(
  { name, path, value }: Field,
  positions: readonly Position[],
  items: unknown[],
): Step | undefined {
  if (isUrl(value)) return byLink(path, value, positions);
  const number = countOf(value);
  const taker =
    positions.find((each) => core(each.name) === core(name)) ??
    (number !== undefined && /^(?:offset|page)$/.test(styleOf(core(name) || "page") ?? "")
      ? positions.find(counts)
      : undefined) ??
    positions.find((each) => !counts(each)) ??
    positions.find(({ type }) => type === "string" && number === undefined);
  if (!taker) return undefined;
  if (counts(taker) && number !== undefined) {
    // Where the server's next position is the one that we would work out, the pages can overlap.
    const numbered = taker.style === "page" || core(name) !== core(taker.name);
    if (numbered || number === items.length + (taker.first ?? 0)) return undefined;
  }
  // A number that is the last item's own is a key, not a count.
  const isKey =
    !counts(taker) &&
    typeof value === "number" &&
    value !== items.length &&
    Object.values(items.at(-1) ?? {}).includes(value);
  return tokenStep(isKey ? { ...taker, style: "key" } : taker, path, value);
}

/** A tool that passes any query on takes the token, or the offset, under the name that it came by. */
function byOpenQuery(
  holder: string,
  { fields }: Answer,
  token: Field | undefined,
): Step | undefined {
  const field = token ?? fields.find(({ name, value }) => OFFSET.test(name) && value === 0);
  if (!field) return undefined;
  const { path, value } = field;
  const name = isUrl(value)
    ? queryOf(value).find(([each]) => styleOf(each))?.[0]
    : path
        .split(".")
        .at(-1)
        ?.replace(/^next_?cursor$/i, "cursor");
  if (!name) return undefined;
  const taker: Taker = {
    argument: joined(holder, name),
    style: styleOf(name) ?? "token",
    type: "string",
  };
  if (counts(taker) && (isUrl(value) || !token)) return positionStep(taker);
  return tokenStep(taker, isUrl(value) ? `${path}?${name}` : path, value);
}

/** How the next page is asked for, judging by a first answer. A token that it holds comes first. */
export function stepFor(answer: Answer, { positions, open }: PagingArguments): Step | undefined {
  const rank = ({ name, value }: Field): number =>
    isUrl(value) ? 2 : Number(!positions.some((each) => core(each.name) === core(name)));
  const tokens = liveTokens(answer).sort((a, b) => rank(a) - rank(b));
  const counted = positions.find(counts);
  return (
    tokens.map((each) => byField(each, positions, answer.items)).find(Boolean) ??
    (counted ? positionStep(counted) : open && byOpenQuery(open.argument, answer, tokens[0]))
  );
}
