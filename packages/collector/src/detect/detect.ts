// From a tool's definition, its arguments and its answers to a profile. No I/O.
import { flagPath, isByPresence } from "../profiles/paths.js";
import {
  isNumbered,
  overlaid,
  type FullProfile,
  type Profile,
  type Step,
} from "../profiles/profile.js";
import { certainCap } from "../profiles/vendors.js";
import { answerOf, type Answer } from "../read/answer.js";
import { countOf, named, type Field } from "../read/fields.js";
import type { Layout } from "../read/locate.js";
import type { Output } from "../read/output.js";
import { PAGES } from "../read/words.js";
import { flagIn, totalIn } from "./counts.js";
import { keyAmong } from "./key.js";
import { findLists, type Lists } from "./list.js";
import { stepFor, withBackward } from "./step.js";
import type { Subject } from "./subject.js";

/** What earlier answers to the same question have taught, and the size that was asked for. */
export interface Learnt {
  readonly size?: number | undefined;
  readonly total?: string | undefined;
  /** The position of the first page. */
  readonly first?: number | undefined;
  readonly step?: Step | undefined;
}

/** An answer that holds several lists. */
export interface Several {
  readonly lists: readonly Layout[];
}

/** The answer as a profile with this `root` addresses it. */
function seenFrom(answer: Answer, root: string | undefined): Answer {
  if (!root) return answer;
  const within = (fields: readonly Field[]): Field[] =>
    fields
      .filter(({ path }) => path.startsWith("$") || path.startsWith(`${root}.`))
      .map((each) =>
        each.path.startsWith("$") ? each : { ...each, path: each.path.slice(root.length + 1) },
      );
  return { ...answer, fields: within(answer.fields), rest: within(answer.rest) };
}

function listsOf(subject: Subject, output: Output): Lists | undefined {
  const { tool, paging, given } = subject;
  const pages =
    paging.positions.length > 0 || paging.size !== undefined || given.emptyOmitted === true;
  return findLists(output, { tool, pages, root: given.root });
}

function givenLayout({ items, root, step, format, emptyOmitted }: Profile): Omit<Layout, "items"> {
  // Whoever wrote both `items` and `step` has seen the server, and says so if it leaves a list out.
  const omits = emptyOmitted ?? (items === undefined || !step);
  return { ...(format && { format }), ...(root && { root }), ...(omits && { emptyOmitted: true }) };
}

/** Where the list is. What the caller gave stands, and only its format may be found out. */
export function layoutsOf(subject: Subject, output: Output): Layout[] {
  const { items } = subject.given;
  const own = givenLayout(subject.given);
  if (items !== undefined && (own.format || answerOf(output, { items, ...own })))
    return [{ items, ...own }];
  const { format, paths = [] } = listsOf(subject, output) ?? {};
  return (items === undefined ? paths : [items]).map((path) => ({
    ...(format && { format }),
    items: path,
    ...own,
  }));
}

/** Adds what a further answer shows to a profile, and drops a flag that it lacks. */
export function refined(
  profile: FullProfile,
  whole: Answer,
  { tool, given }: Pick<Subject, "tool" | "given">,
  size: number | undefined,
): FullProfile {
  const answer = seenFrom(whole, profile.root);
  const { more: known, ...rest } = profile;
  // Some servers leave a false flag out, but an answer that lacks the list too has lost both.
  const stays =
    known !== undefined &&
    (isByPresence(known) || answer.shape || answer.at(flagPath(known)) != null);
  // A walk by position ends on an empty page, and needs no flag that its author did not name.
  const needless = given.step && isNumbered(given.step);
  const more = stays || needless ? known : flagIn(answer, profile);
  const key = profile.key ?? keyAmong(answer.items, `${tool} ${String(profile.items)}`);
  const total = profile.total ?? totalIn(answer, profile, size);
  const { step, size: limit, ...fixed } = given;
  return overlaid(
    { ...rest, ...(key && { key }), ...(more && { more }), ...(total && { total }) },
    fixed,
  );
}

function stepOf(answer: Answer, { given, paging }: Subject, learnt: Learnt): Step | undefined {
  const step =
    learnt.step ?? (given.step === undefined ? stepFor(answer, paging, learnt.size) : given.step);
  if (!step || !isNumbered(step)) return step ?? undefined;
  const first = learnt.first ?? step.first ?? (given.step ? paging.positions[0]?.first : undefined);
  return { ...step, ...(first !== undefined && { first }) };
}

function sizeOf({ given, paging }: Subject, { size }: Learnt): Pick<Profile, "size"> {
  if (!paging.size) return {};
  const { argument, as } = paging.size;
  return { size: { ...given.size, argument, ...(size && { default: size }), ...(as && { as }) } };
}

function completed(layout: Layout, whole: Answer, subject: Subject, learnt: Learnt): FullProfile {
  const answer = seenFrom(whole, layout.root);
  const step = stepOf(answer, subject, learnt);
  const count =
    step?.by === "page" && named(answer.fields, PAGES).find(({ value }) => countOf(value));
  const paged = { ...layout, ...(step && { step }), ...sizeOf(subject, learnt) } as FullProfile;
  const cap = certainCap(subject.tool, paged, (path) => answer.at(path));
  const found = {
    ...paged,
    ...(count && { pages: count.path }),
    ...(learnt.total && { total: learnt.total }),
    ...(cap && { cap }),
  };
  const profile = refined(found, whole, subject, learnt.size);
  return step
    ? { ...profile, step: withBackward(step, answer, String(profile.key), subject.paging) }
    : profile;
}

/** The profile that a first answer suggests, with the caller's own fields in it. */
export function detect(
  subject: Subject,
  output: Output,
  learnt: Learnt = {},
): FullProfile | Several | undefined {
  const lists = layoutsOf(subject, output);
  const [layout] = lists;
  if (!layout || lists.length > 1) return layout && { lists };
  const answer = answerOf(output, layout);
  // The reader will say what the caller's profile expects.
  return answer ? completed(layout, answer, subject, learnt) : overlaid(layout, subject.given);
}
