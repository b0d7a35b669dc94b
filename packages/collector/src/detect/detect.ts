// From a tool's definition, its arguments and its answers to a profile. No I/O.
import { isRecord } from "@mcp-pagination/lib";
import { answerOf, type Answer } from "../profiles/answer.js";
import { heldAt } from "../profiles/ask.js";
import type { Profile } from "../profiles/profile.js";
import { booleanOf, countOf, named, type Field } from "../profiles/signs.js";
import { withKnownCap } from "../profiles/turn.js";
import { COUNT, LAST, MAYBE_LAST, MORE, NEXT, PAGES, plain, TOTAL } from "../profiles/words.js";
import type { Output } from "../read/output.js";
import { isStart, type Arguments } from "../read/protocol.js";
import type { TextFormats } from "../read/text-formats.js";
import type { PagingArguments } from "./arguments.js";
import { findList, keyAmong } from "./list.js";
import { liveTokens, stepFor } from "./step.js";
import { OFFSET, PAGE, TOKEN } from "./words.js";

/** One tool call, and what its definition says. */
export interface Subject {
  readonly name: string;
  readonly args: Arguments;
  readonly formats: TextFormats | undefined;
  readonly paging: PagingArguments;
}

export interface Detected {
  readonly profile: Profile;
  /** The answer holds a token for which the tool has no argument. */
  readonly stranded: boolean;
  /** The answer shows that pages come before it. */
  readonly late: boolean;
}

const GITHUB_SEARCH_CAP = 1000;

/** The paging argument in which the caller already asks for a later page. */
export function heldPosition({
  args,
  paging,
}: Pick<Subject, "args" | "paging">): string | undefined {
  if (paging.positions.length === 0) {
    // Too uncertain to vary, but not to be ignored.
    return Object.keys(args).find(
      (name) =>
        [TOKEN, OFFSET, PAGE].some((list) => list.test(plain(name))) && !isStart(args[name], 0),
    );
  }
  const others = paging.positions.some(({ mayFilter }) => !mayFilter);
  return paging.positions.find(({ style, argument, first, mayFilter }) => {
    if (mayFilter && others) return false;
    const held = heldAt(args, argument);
    return !isStart(held, 0) && !isStart(held, first ?? Number(style === "page"));
  })?.argument;
}

export const isLate = ({ fields }: Answer): boolean =>
  fields.some(({ name, value }) =>
    name.startsWith("hasprev")
      ? value === true
      : /^(?:offset|skip|startat|(?:current)?page(?:number)?)$/.test(name) && Number(value) > 1,
  );

function flagIn({ fields }: Answer, { step, items, size }: Profile): string | undefined {
  const flags = fields.filter(({ value }) => booleanOf(value) !== undefined);
  const own = `hasmore${plain(String(items).split(".").at(-1) ?? "")}`;
  const more = flags.find(({ name }) => MORE.test(name) || name === own);
  const last = flags.find(
    ({ name, value }) => LAST.test(name) || (MAYBE_LAST.test(name) && value === false && step),
  );
  if (more ?? last) return more?.path ?? `!${last?.path ?? ""}`;
  if (step && step.by !== "token") {
    const link = named(fields, NEXT).find(({ value }) => value && !isRecord(value));
    return link && `?${link.path}`;
  }
  // With a notice beside it, or a size that could be the cause, it says nothing about the end.
  const noticed = fields.some(({ name }) => /^truncat(?:ion|ed)\w/.test(name));
  const cut = flags.find(({ name, path }) => name === "truncated" && !path.startsWith("$"));
  return cut && !noticed && (step ? cut.value === true : !size && cut.value === false)
    ? cut.path
    : undefined;
}

/** A number is a total only once it has exceeded the length of a page. */
function totalIn(
  { fields, items }: Answer,
  profile: Profile,
  size: number | undefined,
): string | undefined {
  const own = plain(String(profile.items).split(".").at(-1) ?? "");
  const exceeds = ({ value, path }: Field): boolean =>
    (countOf(value) ?? -1) > items.length && !/\bpages\.total$/.test(path);
  const echoes = ({ name, value }: Field): boolean =>
    countOf(value) === size || name === plain(profile.size?.argument ?? "");
  // An order's total is money.
  const priced = named(fields, /^(?:currency|subtotal|tax)/).length > 0;
  const totals = fields.filter(({ name }) =>
    name === "total" ? !priced : TOTAL.test(name) || name === `total${own}`,
  );
  const none = items.length === 0 ? totals.find(({ value }) => value === 0) : undefined;
  return (
    totals.find(exceeds) ??
    none ??
    named(fields, COUNT).find((each) => exceeds(each) && !echoes(each))
  )?.path;
}

/** Adds what a further answer shows to a profile, and drops a flag that it lacks. */
export function refined(profile: Profile, answer: Answer, name: string, size?: number): Profile {
  const { more: known, ...rest } = profile;
  // Some servers leave a false flag out, but an answer that lacks the list too has lost both.
  const stays =
    known !== undefined &&
    (known.startsWith("?") || answer.omitted || answer.at(known.replace(/^!/, "")) != null);
  const more = stays ? known : flagIn(answer, profile);
  const key = profile.key ?? keyAmong(answer.items, `${name} ${String(profile.items)}`);
  const total = profile.total ?? totalIn(answer, profile, size);
  return { ...rest, ...(key && { key }), ...(more && { more }), ...(total && { total }) };
}

/**
 * The profile that a first answer suggests, or the paths between which nothing decides. `size` was
 * asked for. `before` came from an earlier answer to the same question, and `first` is the number
 * of the first page, where that has been learnt.
 */
export function detect(
  subject: Subject,
  output: Output,
  size?: number,
  before?: Profile,
  first?: number,
): Detected | string[] | undefined {
  const { name, paging, formats } = subject;
  const pages = paging.positions.length > 0 || paging.size !== undefined;
  const list = output.isError ? undefined : findList(output, name, pages, formats);
  if (!list || "among" in list) return list?.among;
  const shape = { ...list, emptyOmitted: true };
  const answer = answerOf(output, shape, formats);
  if (!answer) return undefined;

  const guess = stepFor(answer, paging);
  const step = guess?.by === "page" && first !== undefined ? { ...guess, first } : guess;
  const { argument, as } = paging.size ?? {};
  const count =
    step?.by === "page" && named(answer.fields, PAGES).find(({ value }) => countOf(value));
  const github = step && answer.at("incomplete_results") !== undefined;
  const profile: Profile = {
    ...shape,
    ...(step && { step }),
    ...(argument && { size: { argument, ...(size && { default: size }), ...(as && { as }) } }),
    ...(count && { pages: count.path }),
    ...(before?.total && { total: before.total }),
    ...(github && { cap: GITHUB_SEARCH_CAP }),
  };
  const stranded = !step && liveTokens(answer).some((each) => NEXT.test(each.name));
  return {
    profile: refined(withKnownCap(profile, name), answer, name, size),
    stranded,
    late: isLate(answer),
  };
}
