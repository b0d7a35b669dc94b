import type { Profile } from "@mcp-pagination/collector";

export type CheckVerdict = "pass" | "fail" | "warn" | "skip";

export type CheckId =
  | "ends"
  | "valid"
  | "repeats"
  | "page-sizes"
  | "replay"
  | "junk-token"
  | "altered-token"
  | "changed-arguments"
  | "second-identity"
  | "totals"
  | "host-limits"
  | "against"
  | "ran";

export interface CheckResult {
  readonly id: CheckId;
  /** A catalog's method, such as `tools/list`, or the tool's name. */
  readonly subject: string;
  readonly verdict: CheckVerdict;
  /** What was seen, or why the check was skipped. It holds no token and no control character. */
  readonly detail: string;
  readonly mend?: string;
  /** From `against`: every key that the export has and the walk lacks. */
  readonly missing?: readonly string[];
  /** From `against`: every key that the walk has and the export lacks. */
  readonly extra?: readonly string[];
}

export interface CheckReport {
  /** No check failed. */
  readonly ok: boolean;
  readonly checks: readonly CheckResult[];
  readonly requests: number;
  /** The profile by which the tool was read, where it was detected. */
  readonly profile?: Profile;
}

export type Finding = Omit<CheckResult, "id" | "subject">;

export const pass = (detail: string): Finding => ({ verdict: "pass", detail });
export const skip = (detail: string): Finding => ({ verdict: "skip", detail });
export const warn = (detail: string, mend: string): Finding => ({ verdict: "warn", detail, mend });
export const fail = (detail: string, mend: string): Finding => ({ verdict: "fail", detail, mend });

/** A pass outranks a skip: one probe that could not be made does not undo another that was. */
export function worst(findings: readonly Finding[]): Finding | undefined {
  return (["fail", "warn", "pass", "skip"] as const)
    .map((verdict) => findings.find((finding) => finding.verdict === verdict))
    .find(Boolean);
}
