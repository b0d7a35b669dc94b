// A walk is complete when no check objects. Otherwise its verdict is the worst report.
import { declaredArguments } from "./arguments.js";
import { chain } from "./chain.js";
import type { Check, Evidence, Report } from "./check.js";
import { contract } from "./contract.js";
import { emptyPage } from "./empty-page.js";
import { ending, unfinished } from "./ending.js";
import { gaps } from "./gaps.js";
import { joints } from "./joints.js";
import { keys } from "./keys.js";
import { lastPage } from "./last-page.js";
import { lonePage } from "./lone-page.js";
import { movedToken } from "./moved-token.js";
import { nextPage } from "./next-page.js";
import { offsets } from "./offsets.js";
import { openEnd } from "./open-end.js";
import { otherDirection } from "./other-direction.js";
import { positionZero } from "./position-zero.js";
import { positions } from "./positions.js";
import { remarks } from "./remarks.js";
import { retries } from "./retries.js";
import { roundEnd } from "./round-end.js";
import { rowsSeen } from "./rows-seen.js";
import { secondPass } from "./second-pass.js";
import { shape } from "./shape.js";
import { signals } from "./signals.js";
import { status } from "./status.js";
import { ties } from "./ties.js";
import { tokenEnd } from "./token-end.js";
import { totals } from "./totals.js";
import { isWorse } from "./verdict.js";

/** Of two reports that are equally bad, the earlier is the verdict. */
export const CHECKS: readonly Check[] = [
  // The server was asked a question that it knows.
  declaredArguments,
  // The walk was not stopped, and the server admits no loss.
  unfinished,
  gaps,
  signals,
  // It came to an end that can be believed.
  lonePage,
  nextPage,
  lastPage,
  emptyPage,
  tokenEnd,
  otherDirection,
  ending,
  openEnd,
  contract,
  totals,
  remarks,
  shape,
  movedToken,
  status,
  roundEnd,
  // Nothing was skipped or dropped on the way.
  offsets,
  positionZero,
  joints,
  positions,
  chain,
  retries,
  ties,
  keys,
  rowsSeen,
  secondPass,
];

export function reportsOn(walk: Evidence): Report[] {
  return CHECKS.filter(({ compares }) => !(compares && walk.isSecond)).flatMap(
    (check) => check.judge(walk.stateOf(check), walk) ?? [],
  );
}

export function worstOf(reports: readonly Report[]): Report | undefined {
  return reports.reduce<Report | undefined>(
    (worst, report) => (isWorse(report, worst) ? report : worst),
    undefined,
  );
}

/** A second pass is worth its cost if a check wants one, unless a loss is certain whatever it shows. */
export const wantsSecondPass = (reports: readonly Report[]): boolean =>
  reports.some((report) => report.secondPass) &&
  reports.every((report) => report.secondPass === true || report.state === "unverified");
