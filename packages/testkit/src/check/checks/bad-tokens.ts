import { INVALID_PARAMS } from "@mcp-pagination/lib";
import { fail, pass, skip, warn, worst, type Finding } from "../report.js";
import type { Fetched, NoPage, SeenPage, Subject } from "../subject.js";
import type { Survey } from "../survey.js";
import { isKeyToken, isPageOne, isPlainToken, NEVER_PAGED, NO_TOKENS } from "../tokens.js";
import { pagedWalk, tokenPages } from "../tokens.js";

/** None starts with a digit, which a lenient reader of offsets would take for a position. */
const JUNK = {
  "plain text": "not-a-cursor",
  "valid base64": btoa("not a cursor"),
  "base64 of JSON": btoa('{"not":"a cursor"}'),
  punctuation: "~!*~",
};

const mendFor = ({ kind }: Subject): string =>
  `Answer a token that you did not issue with ${kind === "catalog" ? "JSON-RPC error -32602" : kind === "contract" ? "invalid_continuation" : "an error"}, never with a page.`;

function effect(page: SeenPage, survey: Survey): "page 1" | "an empty last page" | "a page" {
  if (isPageOne(page.keys, survey)) return "page 1";
  return page.keys.length === 0 && page.next === undefined ? "an empty last page" : "a page";
}

function withoutPage(what: string, { why, code, message }: NoPage, subject: Subject): Finding {
  if (why === "busy") return skip(`The server was too busy to answer: ${message}`);
  if (why === "network") return fail(`${what} got no answer: ${message}`, mendFor(subject));
  const expected = {
    catalog: INVALID_PARAMS,
    contract: "invalid_continuation",
    profile: code,
    detected: code,
  };
  return code === expected[subject.kind]
    ? pass("Every kind was refused.")
    : warn(`${what} was refused, but not with the code for it: ${message}`, mendFor(subject));
}

export async function junkToken(survey: Survey): Promise<Finding> {
  const { subject, all } = survey;
  if (!subject.hasTokens) return skip(NO_TOKENS);
  const paged = pagedWalk(survey);
  const issues = all.some((walk) => walk.pages.some(({ next }) => next !== undefined));

  const answers: [string, Fetched][] = [];
  for (const [kind, token] of Object.entries(JUNK)) {
    const answer = await subject.fetch({ token });
    answers.push([`A junk token (${kind})`, answer]);
    if (!answer.ok && answer.why === "network") break;
  }
  const restarts = ([, answer]: [string, Fetched]): boolean =>
    answer.ok && isPageOne(answer.keys, survey);
  const isPosition = paged && isKeyToken(paged) && !answers.every(restarts);

  const findings = answers.map(([what, answer]) => {
    if (!answer.ok) return withoutPage(what, answer, subject);
    if (!issues && subject.kind === "catalog") {
      return skip("It ignores cursors, which does no harm while it never sends one.");
    }
    const report = issues && !isPosition ? fail : warn;
    return report(`${what} returned ${effect(answer, survey)}.`, mendFor(subject));
  });
  return verdictOn(findings);
}

/** "Every kind was refused" holds only if every kind was answered. */
function verdictOn(findings: readonly Finding[]): Finding {
  const others = findings.filter(({ verdict }) => verdict !== "pass");
  return worst(others) ?? findings[0] ?? skip(NEVER_PAGED);
}

function changedAt(token: string, at: number): string {
  const old = token.charAt(at);
  const other = /\d/.test(old) ? (old === "7" ? "3" : "7") : old === "m" ? "B" : "m";
  return token.slice(0, at) + other + token.slice(at + 1);
}

export async function alteredToken(survey: Survey): Promise<Finding> {
  const { subject, all } = survey;
  if (!subject.hasTokens) return skip(NO_TOKENS);
  const walk = pagedWalk(survey);
  const real = walk && tokenPages(walk)[0];
  if (!real) return skip(NEVER_PAGED);

  const { token } = real;
  const issued = new Set(all.flatMap(({ pages }) => pages.map(({ next }) => next)));
  const middle = Math.floor(token.length / 2);
  const changes = [
    { what: 'A token with "!" added', text: `${token}!`, broken: true },
    { what: "Half of a token", text: token.slice(0, middle), broken: true },
    { what: "A token with one character changed", text: changedAt(token, middle), broken: false },
  ].filter(({ text }) => text !== "" && !issued.has(text));

  const findings: Finding[] = [];
  for (const { what, text, broken } of changes) {
    const answer = await subject.fetch({ token: text, size: walk.size });
    if (!answer.ok) {
      findings.push(withoutPage(what, answer, subject));
      continue;
    }
    const result = effect(answer, survey);
    findings.push(
      broken && result !== "a page" && !isPlainToken(walk)
        ? fail(`${what} returned ${result}.`, mendFor(subject))
        : warn(
            `${what} returned ${result}. It may be another valid position.`,
            "Sign or encrypt tokens, so that one which a model has miscopied is refused.",
          ),
    );
  }
  return verdictOn(findings);
}
