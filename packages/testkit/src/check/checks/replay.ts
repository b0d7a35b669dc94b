import { fail, pass, skip, warn, type Finding } from "../report.js";
import type { Fetched, Subject } from "../subject.js";
import type { Survey } from "../survey.js";
import { hasConstantToken, NEVER_PAGED, pagedWalk, tokenPages } from "../tokens.js";
import { sameKeys, type Trace, type TracedPage } from "../trace.js";

const MEND =
  "Put the position in the token, and let it work until the walk expires: a client whose response was lost sends it again.";

/** A page may be cut elsewhere the second time, so long as the walk goes on from there. */
function samePage(before: TracedPage, now: Fetched, { hasTokens }: Subject): boolean {
  if (!now.ok) return false;
  const [short, long] = before.keys.length < now.keys.length ? [before, now] : [now, before];
  if (!short.keys.every((key, at) => key === long.keys[at])) return false;
  if (short.keys.length < long.keys.length)
    return short.keys.length > 0 && short.next !== undefined;
  // A next page number is our own count, and says nothing about the server.
  return !hasTokens || (before.next === undefined) === (now.next === undefined);
}

/** Replays the first token and the last, and gives the first answer that differs. */
async function mismatch(subject: Subject, walk: Trace): Promise<Fetched | undefined> {
  const pages = tokenPages(walk);
  for (const page of pages.filter((_, at) => at === 0 || at === pages.length - 1)) {
    const { token, received } = page;
    const answer = await subject.fetch({ token, received, size: walk.size });
    if (!samePage(page, answer, subject)) return answer;
  }
  return undefined;
}

export async function replay(survey: Survey): Promise<Finding> {
  const { subject, again } = survey;
  const walk = pagedWalk(survey);
  if (!walk) return skip(NEVER_PAGED);
  if (hasConstantToken(survey)) {
    return warn("One token stands for every page, so a retry skips a page.", MEND);
  }
  const same = pass("The first and the last token gave their pages again.");
  if (!(await mismatch(subject, walk))) return same;

  // Twice over, since the first of these may have been made a while ago for another check.
  const fresh = await again(await again(walk));
  if (tokenPages(fresh).length === 0) return skip("A second walk got no token to replay.");
  const answer = await mismatch(subject, fresh);
  if (!answer) return same;
  if (answer.ok) {
    return sameKeys(walk, fresh)
      ? fail("A token gave another page the second time, though the data stood still.", MEND)
      : skip("The data keeps changing, so pages cannot be compared.");
  }
  if (answer.why === "busy" || answer.why === "network") {
    return skip(`The replay got no answer: ${answer.message}`);
  }
  // Only the contract promises a replay; elsewhere a refusal is at least no silent loss.
  const report = subject.kind === "contract" ? fail : warn;
  return report(`A token was refused the second time: ${answer.message}`, MEND);
}
