// Steps that only a call can find: by an item's key, and through an argument that is not declared.
import { keyOf } from "../key.js";
import { valueAt } from "../path.js";
import type { Step, TokenStep } from "../profiles/profile.js";
import { UNDECLARED_KEYS } from "../profiles/vendors.js";
import type { Position } from "./arguments.js";
import type { Attempts, Found, Missed } from "./attempt.js";
import { identities } from "./probe.js";
import { namesForToken, undeclared } from "./step.js";
import { EARLIER } from "./words.js";

type End = "last" | "first";

const adopted = (attempts: Attempts, { size, profile }: Found, step: Step, again = false) =>
  attempts.first({ size, total: profile.total, step }, again);

/** The step from the item at one end of a page, and the token of that item's neighbour. */
function candidate(
  page: Found,
  position: Position,
  end: End,
): [TokenStep, string | number] | undefined {
  const { items, key: [field = ""] = [] } = page;
  const { style, argument, type, name } = position;
  const sample = items.at(end === "last" ? -2 : 1);
  const sorted = name === "searchafter";
  const token = sorted ? JSON.stringify(valueAt(sample, "sort")) : field && keyOf(sample, [field]);
  // An offset would pass the test too, while ids count from 1.
  if (
    token === undefined ||
    token === "" ||
    (style !== "key" && Number(token) === items.length - 1)
  )
    return;
  const typed = type === "string" || type === "number" ? type : undefined;
  const as = sorted ? "json" : typed;
  return [
    { by: "token", argument, next: `$${end}.${sorted ? "sort" : field}`, ...(as && { as }) },
    token,
  ];
}

/** Sends the key of the last item but one. If the last item comes first, the tool pages by key. */
async function tryKey(
  attempts: Attempts,
  page: Found,
  position: Position,
  end: End,
): Promise<Found | Missed | undefined> {
  const [step, token] = candidate(page, position, end) ?? [];
  if (!step) return undefined;
  const next = await attempts.probe({ ...page.profile, step }, true)(token, page.size);
  if (!next.ok) return next.retryable ? next : undefined;
  // A chat shows its latest messages, oldest first, and is read from the other end.
  const inOrder = (all: unknown[]): unknown[] => (end === "last" ? all : all.toReversed());
  const [before, last] = inOrder(identities(page)).slice(-2);
  const [one, two] = inOrder(identities(next));
  const inclusive = page.items.length > 2 && one === before && two === last;
  if (one !== last && !inclusive) return undefined;
  attempts.seen.add(next.sent ?? next.items);
  return adopted(attempts, page, inclusive ? { ...step, echoedAtEnd: true } : step);
}

export async function byKey(attempts: Attempts, page: Found): Promise<Found | Missed | undefined> {
  const { positions, open } = attempts.subject.paging;
  const guessed = open && page.more ? UNDECLARED_KEYS.map((name) => undeclared(open, name)) : [];
  for (const position of [
    ...positions,
    ...guessed.map((each) => ({ ...each, style: "key" as const })),
  ]) {
    const ends: End[] = EARLIER.test(position.name) ? ["last", "first"] : ["last"];
    for (const end of ends) {
      const found = await tryKey(attempts, page, position, end);
      if (found) return found;
    }
  }
  return undefined;
}

/** A free-form object may pass an `offset` on. Sent the last item's, it must start with that item. */
export async function byUndeclaredOffset(
  attempts: Attempts,
  page: Found,
): Promise<Found | Missed | undefined> {
  const { open } = attempts.subject.paging;
  const { items, size, profile, more, total = 0 } = page;
  if (!open || items.length < 2 || !(more ?? total > items.length)) return undefined;
  const { argument, type } = undeclared(open, "offset");
  const step: Step = { by: "offset", argument, ...(type === "string" && { as: type }) };
  const next = await attempts.probe({ ...profile, step }, true)(items.length - 1, size);
  if (!next.ok) return next.retryable ? next : undefined;
  return identities(next)[0] === identities(page).at(-1)
    ? adopted(attempts, page, step)
    : undefined;
}

/** Behind a free-form object, `nextPageToken` is sent back under that name or as `pageToken`. */
export async function byUndeclaredToken(
  attempts: Attempts,
  page: Found,
  step: TokenStep,
): Promise<Found | Missed> {
  const { open, positions } = attempts.subject.paging;
  const names = namesForToken(step.next.split(".").at(-1) ?? "");
  const declared = positions.some(({ argument }) => argument === step.argument);
  if (!open || declared || names.length < 2 || page.next === undefined) return page;
  const [head] = identities(page);
  for (const name of names) {
    const tried = { ...step, argument: undeclared(open, name).argument };
    const next = await attempts.probe({ ...page.profile, step: tried }, true)(page.next, page.size);
    if (!next.ok && next.retryable) return next;
    // Page 1 is asked for again, since the trial may have used its token up.
    if (next.ok && identities(next)[0] !== head) return adopted(attempts, page, tried, true);
  }
  return page;
}
