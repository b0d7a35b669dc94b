// One tool call, with what its definition and the caller's profile say of it.
import { heldAt, isStart, type Arguments } from "../profiles/ask.js";
import { isNumbered, type Profile, type Size, type Step } from "../profiles/profile.js";
import { plain } from "../read/words.js";
import { argumentsOf, type Limit, type PagingArguments, type Position } from "./arguments.js";
import { OFFSET, PAGE, TOKEN } from "./words.js";

export interface Subject {
  readonly tool: string;
  readonly args: Arguments;
  /** The fields that are not to be detected. */
  readonly given: Profile;
  readonly paging: PagingArguments;
}

function styleOf(step: Step): Position["style"] {
  if (!isNumbered(step)) return "token";
  return step.by === "page" ? "page" : "offset";
}

function givenPosition(step: Step, declared: readonly Position[]): Position {
  const { argument } = step;
  const [by, as] = [styleOf(step), "as" in step ? step.as : undefined];
  const known = declared.find((each) => each.argument === argument);
  const first = isNumbered(step) ? step.first : undefined;
  const stated = known?.first;
  // A page number is left out only to learn the first one.
  const unknown = by === "page" && first === undefined && stated !== 1;
  const optional = by === "token" || (unknown && !known?.required);
  const position = { argument, as, style: by, name: plain(argument), type: known?.type };
  return {
    ...position,
    required: !optional,
    // Where the definition counts from 0, a profile that counts from 1 is put to the test.
    first: by === "page" && (first === undefined || stated === 0) ? stated : first,
  };
}

function givenLimit({ argument, as }: Size, declared: Limit | undefined, args: Arguments): Limit {
  // A size that the caller spells as text stays text.
  const spelled = as ?? (typeof heldAt(args, argument) === "string" ? "string" : undefined);
  const known = declared?.argument === argument ? declared : undefined;
  return { ...known, argument, as: spelled ?? known?.as };
}

export function subjectOf(
  tool: string,
  args: Arguments,
  definition: unknown,
  given: Profile,
): Subject {
  const { step, size, whole } = given;
  const declared = argumentsOf(definition ?? { name: tool }, args);
  const positions = step ? [givenPosition(step, declared.positions)] : [];
  const paging = {
    ...declared,
    ...((step !== undefined || whole) && { positions, open: undefined }),
    ...((size === null || whole) && { size: undefined }),
    ...(size && { size: givenLimit(size, declared.size, args) }),
  };
  return { tool, args, given, paging };
}

/** The paging argument in which the caller already asks for a later page. */
export function heldPosition({ args, paging, given }: Subject): string | undefined {
  if (paging.positions.length === 0) {
    // Too uncertain to vary, but not to be ignored.
    const isPosition = (name: string): boolean =>
      [TOKEN, OFFSET, PAGE].some((list) => list.test(plain(name)));
    return Object.keys(args).find((name) => isPosition(name) && !isStart(args[name], 0));
  }
  const others = paging.positions.some(({ mayFilter }) => !mayFilter);
  return paging.positions.find(({ style, argument, first, mayFilter }) => {
    if (mayFilter && others) return false;
    const held = heldAt(args, argument);
    const start = isStart(held, first ?? Number(style === "page"));
    return !start && (Boolean(given.step) || !isStart(held, 0));
  })?.argument;
}

export const takesToken = ({ paging, given }: Subject): boolean =>
  !given.step &&
  paging.positions.some(
    ({ style, type }) => style === "token" || (style === "offset" && type === "string"),
  );
