/** The states short of `complete`. What is drawn from several walks has the first that any has. */
export const WORST_FIRST = ["failed", "partial", "unverified"] as const;

export const OUTCOME_STATES = [...WORST_FIRST, "complete"] as const;
type State = (typeof OUTCOME_STATES)[number];

/** Where the outcome of a file of rows is kept, by the command line and the proxy alike. */
export const outcomePath = (path: string): string => `${path}.outcome.json`;

interface Contents {
  readonly rows?: number | undefined;
  readonly sha256?: string | undefined;
}

/** A saved outcome holds only for the very bytes that were saved. This replaces it, if need be. */
export function doubtSince(
  saved: Contents & { readonly state: State },
  now: { readonly rows: number; readonly sha256: string },
): { readonly state: "partial" | "unverified"; readonly reason: string } | undefined {
  const { state, rows = now.rows, sha256 = now.sha256 } = saved;
  if (state === "failed" || state === "partial") return undefined;
  if (now.rows < rows) return { state: "partial", reason: "file_cut" };
  const changed = now.rows > rows || now.sha256 !== sha256;
  return changed ? { state: "unverified", reason: "file_changed" } : undefined;
}
