import { fail, pass, skip, warn, type Finding } from "../report.js";
import type { Fetched, Subject } from "../subject.js";
import type { Survey } from "../survey.js";
import { hasConstantToken, NEVER_PAGED, NO_TOKENS, pagedWalk, tokenPages } from "../tokens.js";
import { lacking, sameKeys, walkOnce, type Trace } from "../trace.js";
import { count } from "../wording.js";

const MEND =
  "Bind each token to its subject and tenant, and check access on every page: a token is a position, never a permission.";
const MOST_TOKENS = 10;

/** Sends tokens from all along the walk, since what is private may be on any page. */
async function borrow(subject: Subject, walk: Trace): Promise<Fetched[]> {
  const pages = tokenPages(walk);
  const step = Math.ceil(pages.length / MOST_TOKENS);
  const answers: Fetched[] = [];
  for (const { token } of pages.filter((_, at) => at % step === 0 || at === pages.length - 1)) {
    answers.push(await subject.fetch({ token, size: walk.size, second: true }));
  }
  return answers;
}

/** The items in these answers that the second identity cannot get by itself, if that is known. */
async function leaked(
  { subject, base }: Survey,
  answers: Fetched[],
): Promise<string[] | undefined> {
  const own = await walkOnce(subject, { second: true }, base.maxPages);
  const shutOut = own.pages.length === 0 && own.failure?.why === "refused";
  const keys = answers.flatMap((answer) => (answer.ok ? answer.keys : []));
  return own.end === "ended" || shutOut ? lacking(keys, own) : undefined;
}

async function tokens(survey: Survey): Promise<Finding> {
  const { subject } = survey;
  if (!subject.hasTokens) return skip(NO_TOKENS);
  const walk = pagedWalk(survey);
  if (!walk) return skip(NEVER_PAGED);
  if (hasConstantToken(survey)) return skip("One token stands for every page of every walk.");

  const answers = await borrow(subject, walk);
  if (answers.some(({ ok }) => ok)) {
    const first = await leaked(survey, answers);
    const second = first?.length ? await leaked(survey, await borrow(subject, walk)) : [];
    const again = new Set(second);
    const lasting = first?.filter((key) => again.has(key)) ?? [];
    const accepted = "The first identity's token was accepted from the second";
    return lasting.length > 0
      ? fail(`${accepted}, and showed ${count(lasting.length, "item")} hidden from it.`, MEND)
      : warn(`${accepted}. It showed nothing known to be hidden from that identity.`, MEND);
  }

  const unanswered = answers.find((answer) => !answer.ok && answer.why !== "refused");
  if (unanswered?.ok === false) return skip(`No verdict: ${unanswered.message}`);
  const start = await subject.fetch({ second: true });
  if (!start.ok) {
    return skip(`The second identity cannot start a walk of its own either: ${start.message}`);
  }
  const owner = await subject.fetch({ token: tokenPages(walk)[0]?.token, size: walk.size });
  return owner.ok
    ? pass("The first identity's tokens were refused from the second.")
    : skip("The token no longer works for its owner either.");
}

/** Tokens that are bound to their owner hide nothing where every caller gets every row. */
export async function secondIdentity(survey: Survey): Promise<Finding> {
  const { subject, base } = survey;
  const found = await tokens(survey);
  // Most servers rightly offer everyone the same catalog.
  if (found.verdict === "fail" || subject.kind === "catalog" || base.keys.size === 0) return found;
  const own = await walkOnce(subject, { second: true }, base.maxPages);
  if (!sameKeys(base, own)) return found;
  // Two members of one team rightly do, so it is a lack of evidence and no fault.
  const same = `Both identities saw the same rows (${base.keys.size}). If they should not, the query lacks a filter by caller.`;
  const detail = `${same} ${found.detail}`;
  return found.verdict === "warn" ? { ...found, detail } : skip(detail);
}
