import { isRecord } from "@mcp-pagination/lib";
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
    !isBlank(value) &&
    value !== true &&
    ![0, "0", -1, "-1"].includes(value as string);
  const sure = named(fields, NEXT);
  // Beside a blank `next`, a `cursor` is this page's own. An `offset` in letters is Airtable's token.
  const unsure = named(fields, MAYBE_NEXT).filter(
    ({ name, value }) =>
      !sure.some((each) => isBlank(each.value)) && (name !== "offset" || countOf(value) === undefined),
  );
  const inRow = named(fieldsOf(items.at(-1), "$last", "", 0), /^(?:next)?cursor$/);
  const live = [...sure, ...unsure, ...inRow].filter(isLive).slice(0, MOST_TOKENS);
  // `next: { after }` is read by its parts.
  return live.filter(({ path }) => !live.some((other) => other.path.startsWith(`${path}.`)));
}

const core = (name: string): string => name.replace(/^(?:next|start(?!ing)|end|odata)/, "");

function tokenStep(
  { argument, type, style }: Pick<Position, "argument" | "type" | "style">,
  next: string,
  value: unknown,
): Step {
  const whole = typeof value === "object";
  const numeric = countOf(value) !== undefined;
  const as = whole
    ? "json"
    : type === "string" && typeof value === "number"
      ? "string"
      : type === "number" && numeric && typeof value === "string"
        ? "number"
        : undefined;
  const counts = style === "page" || style === "offset";
  return {
    by: "token",
    argument,
    next,
    ...(as && { as }),
    ...(numeric && { end: [0, -1] }),
    ...((style === "key" || (counts && numeric)) && { byOffset: counts }),
  };
}

function positionStep({ style, argument, as, first }: Position): Step {
  const by = style === "page" ? "page" : "offset";
  return { by, argument, first: first ?? Number(by === "page"), ...(as === "string" && { as }) };
}

/** A next link whose query names one of the tool's arguments. */
function byLink(path: string, url: string, positions: readonly Position[]): Step | undefined {
  const query = [...new URLSearchParams(url.slice(url.indexOf("?") + 1))];
  const whole = positions.find(({ name }) => /(?:url|link|uri)$/.test(name));
  if (whole) return tokenStep(whole, path, url);
  for (const position of positions) {
    const counts = position.style === "page" || position.style === "offset";
    const [parameter, value] =
      query.find(([name]) => plain(name) === position.name) ??
      query.find(
        ([name]) =>
          !counts &&
          [TOKEN, MAYBE_TOKEN, KEY].some((list) =>
            list.test(plain(name).replace(/^page(?=after)/, "")),
          ),
      ) ??
      [];
    if (parameter === undefined) continue;
    return counts && countOf(value) !== undefined
      ? undefined
      : tokenStep(position, `${path}?${parameter}`, value);
  }
  const counted = positions.some(({ style }) => style === "page" || style === "offset");
  const [position] = positions;
  return !counted && position?.style === "token" ? tokenStep(position, path, url) : undefined;
}

function byField(
  { name, path, value }: Field,
  { positions }: PagingArguments,
  count: number,
): Step | undefined {
  if (isUrl(value)) return byLink(path, value, positions);
  const twin = positions.find((each) => core(each.name) === core(name) || each.name === name);
  const number = countOf(value);
  const counted = positions.some(({ style }) => style === "page" || style === "offset");
  if (twin && (twin.style === "page" || twin.style === "offset")) {
    // Where the server's next position is the one that we would work out, the pages can overlap.
    const expected = twin.style === "page" || number === count + (twin.first ?? 0);
    return number !== undefined && expected ? undefined : tokenStep(twin, path, value);
  }
  if (
    !twin &&
    counted &&
    number !== undefined &&
    [PAGE, OFFSET, /^(?:start|number|)$/].some((list) => list.test(core(name)))
  )
    return undefined;
  const taker =
    twin ??
    positions.find(({ style }) => style === "token") ??
    positions.find(({ style }) => style === "key" && !path.startsWith("$last")) ??
    positions.find(
      ({ type }) => type === "string" && number === undefined && typeof value === "string",
    );
  return taker && tokenStep(taker, path, value);
}

/** A tool that passes any query on takes the token under the name that it came by. */
function byOpenQuery(
  answer: Answer,
  { open }: PagingArguments,
  [token]: Field[],
): Step | undefined {
  if (!open) return undefined;
  const inside = (name: string, style: Position["style"]): Position => ({
    style,
    argument: joined(open.argument, name),
    name: plain(name),
    type: "string",
    as: "string",
    required: false,
    first: undefined,
  });
  const styleOf = (name: string): Position["style"] | undefined =>
    OFFSET.test(plain(name))
      ? "offset"
      : PAGE.test(plain(name))
        ? "page"
        : TOKEN.test(plain(name))
          ? "token"
          : undefined;
  const spelled = ({ path }: Field): string => path.split(".").at(-1) ?? "";
  if (token && isUrl(token.value)) {
    const names = [...new URLSearchParams(token.value.split("?")[1]).keys()];
    const name = names.find((each) => styleOf(each) ?? each === "start");
    const style = name && (styleOf(name) ?? "offset");
    if (!style) return undefined;
    return style === "token"
      ? tokenStep(inside(name, style), `${token.path}?${name}`, "")
      : positionStep(inside(name, style));
  }
  if (token)
    return tokenStep(
      inside(
        spelled(token)
          .replace(/^next_?(?=cursor)/i, "")
          .replace(/^Cursor/, "cursor"),
        "token",
      ),
      token.path,
      token.value,
    );
  const echo = answer.fields.find(({ name, value }) => OFFSET.test(name) && value === 0);
  return echo && positionStep(inside(spelled(echo), "offset"));
}

/** How the next page is asked for, judging by a first answer. A token that it holds comes first. */
export function stepFor(answer: Answer, paging: PagingArguments): Step | undefined {
  const rank = ({ name, value }: Field): number =>
    isUrl(value) ? 2 : Number(!paging.positions.some((each) => core(each.name) === core(name)));
  const tokens = liveTokens(answer).sort((a, b) => rank(a) - rank(b));
  const byToken = tokens.map((each) => byField(each, paging, answer.items.length)).find(Boolean);
  const counted = paging.positions.find(({ style }) => style === "page" || style === "offset");
  // A number that is the last item's own is a key, not a count.
  const { items } = answer;
  const token = byToken?.by === "token" && answer.at(byToken.next);
  const isId =
    typeof token === "number" &&
    token !== items.length &&
    Object.values(items.at(-1) ?? {}).includes(token);
  if (byToken && isId) return { byOffset: false, ...byToken } as Step;
  const step = byToken ?? (counted && positionStep(counted)) ?? byOpenQuery(answer, paging, tokens);
  const { schema } = paging.open ?? {};
  // Numbers stay numbers where the open object does not demand strings.
  const loose =
    step &&
    step.by !== "token" &&
    !counted &&
    !(isRecord(schema?.additionalProperties) && schema.additionalProperties.type === "string");
  return loose ? { by: step.by, argument: step.argument, first: step.first } : step;
}
