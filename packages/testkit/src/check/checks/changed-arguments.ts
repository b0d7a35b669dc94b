import { fail, pass, skip, warn, worst, type Finding } from "../report.js";
import type { Args } from "../subject.js";
import type { Survey } from "../survey.js";
import { isPlainToken, NEVER_PAGED, NO_TOKENS, pagedWalk, tokenPages } from "../tokens.js";
import type { Trace } from "../trace.js";

const MEND =
  "Put a digest of the parsed arguments in the token, and answer arguments_changed where it differs.";
const NO_CHANGE = "No change of arguments was both valid and of any effect. Name other arguments.";

async function attempt({ subject }: Survey, walk: Trace, args: Args): Promise<Finding> {
  const { size, pages } = walk;
  const refused = pass("A token sent with other arguments was refused.");
  const answer = await subject.fetch({ token: tokenPages(walk)[0]?.token, size, args });
  if (!answer.ok && answer.code === "arguments_changed") return refused;
  if (!answer.ok && answer.why !== "refused") return skip(`No verdict: ${answer.message}`);

  // Either answer means something only if these arguments work, and ask for something else.
  const start = await subject.fetch({ size, args });
  if (!start.ok) return skip(start.why === "refused" ? NO_CHANGE : `No verdict: ${start.message}`);
  if (!answer.ok) {
    const own = await subject.fetch({ token: tokenPages(walk)[0]?.token, size });
    return own.ok ? refused : skip("The token no longer works with its own arguments either.");
  }
  if (start.keys.join() === pages[0]?.keys.join() && start.total === pages[0].total) {
    return skip(NO_CHANGE);
  }
  // A bare position cannot know its arguments, and a minimal server has promised no more.
  const report = answer.versioned && !isPlainToken(walk) ? fail : warn;
  return report("A token was accepted with other arguments, which mixes two sets.", MEND);
}

export async function changedArguments(survey: Survey, others: readonly Args[]): Promise<Finding> {
  if (!survey.subject.hasTokens) return skip(NO_TOKENS);
  const walk = pagedWalk(survey);
  if (!walk) return skip(NEVER_PAGED);
  const findings: Finding[] = [];
  for (const args of others) findings.push(await attempt(survey, walk, args));
  return worst(findings) ?? skip("No argument could safely be changed. Name other arguments.");
}
