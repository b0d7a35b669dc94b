import type { CheckReport, CheckResult, CheckVerdict } from "@mcp-pagination/testkit";

const VERDICTS: readonly CheckVerdict[] = ["fail", "warn", "pass", "skip"];
const TALLIED = { fail: "failed", warn: "warned", pass: "passed", skip: "skipped" };
const ID_WIDTH = 18;

function lines({ id, verdict, detail, mend }: CheckResult): string[] {
  const label = verdict === "fail" || verdict === "warn" ? verdict.toUpperCase() : verdict;
  const line = `  ${label}  ${id.padEnd(ID_WIDTH)} ${detail}`;
  return mend === undefined ? [line] : [line, `${" ".repeat(ID_WIDTH + 9)}Mend: ${mend}`];
}

/** The report for a person, as lines. */
export function render({ ok, checks, requests, profile }: CheckReport): string[] {
  const subjects = [...new Set(checks.map(({ subject }) => subject))];
  const sections = subjects.flatMap((name) => [
    name,
    ...checks.filter(({ subject }) => subject === name).flatMap(lines),
    "",
  ]);
  const tally = VERDICTS.map(
    (verdict) => `${checks.filter((made) => made.verdict === verdict).length} ${TALLIED[verdict]}`,
  );
  const detected = profile
    ? [`The tool was read by a detected profile: ${JSON.stringify(profile)}`]
    : [];
  return [
    ...sections,
    ...detected,
    `${ok ? "OK" : "FAILED"}: ${tally.join(", ")}, in ${requests} requests.`,
  ];
}
