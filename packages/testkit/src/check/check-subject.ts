import { alteredToken, junkToken } from "./checks/bad-tokens.js";
import { changedArguments } from "./checks/changed-arguments.js";
import { ends } from "./checks/ends.js";
import { hostLimits } from "./checks/host-limits.js";
import { pageSizes } from "./checks/page-sizes.js";
import { repeats } from "./checks/repeats.js";
import { replay } from "./checks/replay.js";
import { secondIdentity } from "./checks/second-identity.js";
import { totals } from "./checks/totals.js";
import { valid } from "./checks/valid.js";
import { skip, type CheckId, type Finding } from "./report.js";
import type { Args } from "./subject.js";
import type { Survey } from "./survey.js";

export type Findings = [CheckId, Finding][];

/** Runs the checks that apply to a subject. Junk goes last, since it may bring a server down. */
export async function checkSubject(
  survey: Survey,
  hasSecond: boolean,
  otherArgs: readonly Args[],
): Promise<Findings> {
  const findings: Findings = [
    ["ends", await ends(survey)],
    ["valid", valid(survey)],
  ];
  if (survey.base.pages.length === 0) return findings;

  const isTool = survey.subject.kind !== "catalog";
  findings.push(["repeats", await repeats(survey)]);
  if (isTool) {
    findings.push(["page-sizes", await pageSizes(survey)], ["totals", await totals(survey)]);
  }
  findings.push(["host-limits", hostLimits(survey)], ["replay", await replay(survey)]);
  if (isTool) findings.push(["changed-arguments", await changedArguments(survey, otherArgs)]);
  findings.push(
    ["second-identity", hasSecond ? await secondIdentity(survey) : skip("None was given.")],
    ["junk-token", await junkToken(survey)],
    ["altered-token", await alteredToken(survey)],
  );
  return findings;
}
