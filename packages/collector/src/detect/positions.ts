// Opens a walk by offset or page number.
import { heldAt } from "../profiles/ask.js";
import { firstOf, type Step } from "../profiles/profile.js";
import { countOf } from "../read/fields.js";
import * as advise from "./advice.js";
import { demanded, type Attempts, type Found, type Missed } from "./attempt.js";
import { firstNumber } from "./first-number.js";
import { halved } from "./size.js";
import { takesToken, type Subject } from "./subject.js";

async function numbered(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { args, paging, given } = attempts.subject;
  const { profile, items, size } = page;
  const position = paging.positions.find(({ argument }) => argument === profile.step?.argument);
  if (!position || (given.step && position.first === firstOf(given.step))) return page;
  const sent = countOf(heldAt(args, position.argument) ?? demanded(position));
  if (items.length === 0 && !page.more && sent !== 1 && position.first !== 0) return page;
  const first = await firstNumber(attempts.probe(profile), page, sent, position.first);
  if (typeof first === "object") return first;
  // Starting at 0 loses nothing on a server that counts from 1.
  const opening = await attempts.first({ size, total: profile.total, first: first ?? 0 });
  return first === undefined ? unnumbered(opening, page) : opening;
}

function unnumbered(fromZero: Found | Missed, page: Found): Found | Missed {
  if (!fromZero.ok && fromZero.retryable) return fromZero;
  const doubt = { doubt: "offset_paging", advice: advise.UNKNOWN_FIRST } as const;
  if (fromZero.ok && fromZero.items.length > 0) return { ...fromZero, ...doubt };
  // A guess of 1 must not stand in the profile, where it would be believed once passed back.
  const { first, ...step } = page.profile.step as Extract<Step, { by: "page" | "offset" }>;
  return { ...page, ...doubt, ...(first === 1 && { profile: { ...page.profile, step } }) };
}

export function requiring(subject: Subject, argument: string | undefined): Subject {
  const positions = subject.paging.positions.map((each) =>
    each.argument === argument ? { ...each, required: true } : each,
  );
  return { ...subject, paging: { ...subject.paging, positions } };
}

/** Some tools list nothing unless both the position and the size are sent. */
async function withPosition(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { subject } = attempts;
  attempts.subject = requiring(subject, page.profile.step?.argument);
  // A `startIndex` may count from 1, and take 0 for none.
  const fromOne =
    page.numbering?.first === 0 && /index|record|row/i.test(page.profile.step?.argument ?? "");
  for (const first of fromOne ? [undefined, 1] : [undefined]) {
    const full = await attempts.first({ size: page.size, first });
    if (full.ok ? full.items.length > 0 : full.retryable) return full;
  }
  attempts.subject = subject;
  return page;
}

export async function byPosition(attempts: Attempts, first: Found): Promise<Found | Missed> {
  const page =
    first.items.length === 0 && !first.more ? await withPosition(attempts, first) : first;
  if (page.ok && takesToken(attempts.subject) && page.profile.size && page.items.length > 1) {
    // The tool may ignore a position and page by a token, which its last page lacks.
    const other = await halved(attempts, page);
    if (other.ok ? !other.numbering : other.retryable) return other;
  }
  if (!page.ok) return page;
  return page.profile.step?.by === "page" ? numbered(attempts, page) : page;
}
