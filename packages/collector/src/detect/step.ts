import { keyOf } from "../key.js";
import { itemEnd } from "../profiles/paths.js";
import type { Step, TokenStep } from "../profiles/profile.js";
import type { Answer } from "../read/answer.js";
import { countOf, fieldsOf, isBlank, joined, named, type Field } from "../read/fields.js";
import { MAYBE_NEXT, NEXT, plain } from "../read/words.js";
import type { PagingArguments, Position } from "./arguments.js";
import type { Property } from "./properties.js";
import { EARLIER, KEY, LATER, MAYBE_TOKEN, OFFSET, PAGE, TOKEN } from "./words.js";

const MOST_TOKENS = 20;

const isUrl = (value: unknown): value is string =>
  typeof value === "string" &&
  /^(?:https?:\/\/|\/|\?)\S*$/.test(value) &&
  /^http|\?.*=/.test(value);

const isLive = ({ value }: Field): boolean =>
  !isBlank(value) && value !== true && ![0, "0", -1, "-1"].includes(value as string);

/** The fields that hold a way on, the surest first. */
export function liveTokens(answer: Answer, positions: readonly Position[] = []): Field[] {
  const { fields, rest, items, raw } = answer;
  const sure = named(fields, NEXT);
  // `continue: { cmcontinue }` is for the argument `cmcontinue`, however deep it stands.
  const takers = positions.filter(({ style, mayFilter }) => style === "token" && !mayFilter);
  const elsewhere = rest.filter(
    ({ name, holder }) =>
      (!holder.near && NEXT.test(name) && name !== "next") ||
      (takers.some((each) => each.name === name) && !(holder.near && MAYBE_NEXT.test(name))),
  );
  // Beside a blank `next`, a `cursor` is this page's own. An `offset` in letters is Airtable's token.
  const unsure = named(fields, MAYBE_NEXT).filter(
    ({ name, value }) => name !== "offset" || countOf(value) === undefined,
  );
  const guesses = sure.some(({ value }) => isBlank(value)) ? [] : [...elsewhere, ...unsure];
  const inRow = named(raw ? [] : fieldsOf(items.at(-1), "$last"), /^(?:next)?cursor$/).filter(
    ({ holder }) => holder.depth === 0,
  );
  const live = [...new Set([...sure, ...guesses, ...inRow])].filter(isLive).slice(0, MOST_TOKENS);
  // `next: { after }` is read by its parts.
  return live.filter(({ path }) => !live.some((other) => other.path.startsWith(`${path}.`)));
}

type Taker = Pick<Position, "argument" | "style"> & Partial<Position>;

const core = (name: string): string => name.replace(/^(?:next|start(?!ing)|end|odata)/, "");
const counts = ({ style }: Taker): boolean => style === "page" || style === "offset";
const queryOf = (url: string): [string, string][] => [...new URLSearchParams(url.split("?")[1])];

function tokenStep(taker: Taker, next: string, value: unknown): TokenStep {
  const { argument, type, style } = taker;
  const numeric = countOf(value) !== undefined;
  const converts = numeric && type !== "object" && type !== "boolean" && type !== typeof value;
  const as = typeof value === "object" ? "json" : converts && type;
  return {
    by: "token",
    argument,
    next,
    ...(as && { as }),
    // An integer too long for a number was read as its digits.
    ...((numeric || /^\d{16,}$/.test(String(value))) && { end: [0, -1] }),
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
  const name = plain(parameter);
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

function takerOf({ name, value }: Field, positions: readonly Position[]): Position | undefined {
  const numeric = countOf(value) !== undefined;
  const isPosition = numeric && /^(?:offset|page)$/.test(styleOf(core(name) || "page") ?? "");
  return (
    positions.find((each) => core(each.name) === core(name)) ??
    (isPosition ? positions.find(counts) : undefined) ??
    positions.find((each) => !counts(each)) ??
    positions.find(({ type }) => type === "string" && !numeric)
  );
}

function byField(
  field: Field,
  positions: readonly Position[],
  items: unknown[],
  size = items.length,
): Step | undefined {
  const { name, path, value } = field;
  if (isUrl(value)) return byLink(path, value, positions);
  const number = countOf(value);
  const taker = takerOf(field, positions);
  if (!taker) return undefined;
  if (counts(taker) && number !== undefined) {
    // Where the server's next position is the one that we would work out, the pages can overlap.
    const numbered = taker.style === "page" || core(name) !== core(taker.name);
    // One that adds the size asked for would step past all that a clamp held back.
    if (numbered || [items.length, size].includes(number - (taker.first ?? 0))) return undefined;
  }
  // A number that is the last item's own is a key, not a count.
  const isKey =
    !counts(taker) &&
    typeof value === "number" &&
    value !== items.length &&
    Object.values(items.at(-1) ?? {}).includes(value);
  return tokenStep(isKey ? { ...taker, style: "key" } : taker, path, value);
}

/** A field of a free-form object. A query's parameters are text. */
export function undeclared({ argument, name, schema }: Property, field: string): Position {
  const { type } = (schema.additionalProperties ?? {}) as { type?: unknown };
  const textual = type === "string" || /^(?:query|params$)/.test(name);
  return {
    argument: joined(argument, field),
    name: plain(field),
    style: styleOf(field) ?? "token",
    type: textual ? "string" : undefined,
    required: false,
    first: undefined,
  };
}

/** The names by which a token may be sent back, the likeliest first: `nextCursor` goes in `cursor`. */
export function namesForToken(spelled: string): string[] {
  if (/^end_?cursor$/i.test(spelled)) return ["after", "cursor"];
  const bare = spelled.replace(/^next_?(.)/i, (_, first: string) => first.toLowerCase());
  if (/^next$/i.test(spelled)) return ["cursor", spelled];
  return bare === spelled || /^(?:cursor|offset|page)$/.test(bare) ? [bare] : [spelled, bare];
}

/** A tool that passes anything on takes the token, or the position, under the name that it came by. */
function byOpenQuery(
  open: Property,
  { fields }: Answer,
  token: Field | undefined,
): Step | undefined {
  const isStart = ({ name, value }: Field): boolean =>
    OFFSET.test(name) ? value === 0 : name === "page" && (value === 0 || value === 1);
  const field = token ?? fields.find(isStart);
  if (!field) return undefined;
  const { path, spelled, value } = field;
  const link = isUrl(value)
    ? queryOf(value)
        .map(([each]) => each)
        .filter(styleOf)
    : undefined;
  const [name] = link ?? namesForToken(spelled);
  if (!name) return undefined;
  const taker = undeclared(open, name);
  if (!token) return positionStep({ ...taker, first: Number(value) });
  if (counts(taker) && (link || countOf(value) !== undefined)) return positionStep(taker);
  return tokenStep(taker, link ? `${path}?${name}` : path, value);
}

/** How the next page is asked for, judging by a first answer. A token that it holds comes first. */
export function stepFor(
  answer: Answer,
  { positions, open }: PagingArguments,
  size?: number,
): Step | undefined {
  const rank = ({ name, value }: Field): number =>
    isUrl(value) ? 2 : Number(!positions.some((each) => core(each.name) === core(name)));
  const tokens = liveTokens(answer, positions).sort((a, b) => rank(a) - rank(b));
  const counted = positions.find(counts);
  return (
    tokens.map((each) => byField(each, positions, answer.items, size)).find(Boolean) ??
    (counted ? positionStep(counted) : open && byOpenQuery(open, answer, tokens[0]))
  );
}

/** Where an item's key moves a walk and the tool can also go the other way, says how. */
export function withBackward(
  step: Step,
  answer: Answer,
  key: string,
  paging: PagingArguments,
): Step {
  if (step.by !== "token" || step.backward) return step;
  const own = paging.directions.find(({ argument }) => argument === step.argument);
  const opposite = own && LATER.test(own.name) ? EARLIER : LATER;
  const other = own && paging.directions.find(({ name }) => opposite.test(name));
  const { end, field = key } = itemEnd(step.next) ?? {};
  const last = keyOf(answer.items.at(-1), [field]);
  const byKey =
    end === undefined ? String(answer.at(step.next)) === String(last) : !/cursor$/i.test(field);
  if (!other || !byKey || last === undefined) return step;
  const from = `$${end === "first" ? "last" : "first"}.${field}`;
  return { ...step, backward: { argument: other.argument, from } };
}
