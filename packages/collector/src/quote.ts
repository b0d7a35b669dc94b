import type { Coverage, Gap } from "@mcp-pagination/contract";
import { clip, oneLine, withoutTokens } from "@mcp-pagination/lib";
import type { Token } from "./pages.js";

/** Of those that one page states, or that several walks have between them. */
export const MOST_GAPS = 50;

type Tokens = readonly (Token | undefined)[];

/** A server's text, fit to show: one bounded line without control characters or these tokens. */
export function quote(text: string, tokens: Tokens = [], limit = 400): string {
  return clip(oneLine(withoutTokens(text, tokens)), limit);
}

export function quoteGaps(gaps: readonly Gap[], tokens: Tokens): Gap[] {
  return gaps.slice(0, MOST_GAPS).map(({ reason, count, detail }) => ({
    reason: quote(reason, tokens, 60),
    ...(count !== undefined && { count }),
    ...(detail !== undefined && { detail: quote(detail, tokens, 1000) }),
  }));
}

const PLAIN_FIELDS = new Set(
  "version state walk page delivered key consistency checksum total cutoff expiresAt scope error".split(
    " ",
  ),
);

/** Fields that the contract does not define are left out, since one may repeat the token. */
export function quoteCoverage(coverage: Coverage, tokens: Tokens): Coverage {
  const { state, note, gaps } = coverage;
  return {
    state,
    ...Object.fromEntries(Object.entries(coverage).filter(([name]) => PLAIN_FIELDS.has(name))),
    ...(note !== undefined && { note: quote(note, tokens, 1000) }),
    ...(gaps && { gaps: quoteGaps(gaps, tokens) }),
  };
}
