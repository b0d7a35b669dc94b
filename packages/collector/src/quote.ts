import type { Coverage, Gap } from "@mcp-pagination/contract";
import { clip, oneLine } from "@mcp-pagination/lib";
import type { Token } from "./pages.js";

/** A shorter token, such as a page number, is no secret and would match ordinary words. */
const SHORTEST_SECRET = 6;
/** Of those that one page states, or that several walks have between them. */
export const MOST_GAPS = 50;

type Tokens = readonly (Token | undefined)[];

/** A server's text, fit to show: one bounded line without control characters or these tokens. */
export function quote(text: string, tokens: Tokens = [], limit = 400): string {
  let line = text;
  for (const token of tokens) {
    if (typeof token !== "string" || token.length < SHORTEST_SECRET) continue;
    const escaped = JSON.stringify(token).slice(1, -1);
    const inUrl = new URLSearchParams({ t: token }).toString().slice(2);
    for (const spelling of [token, escaped, inUrl]) line = line.replaceAll(spelling, "[token]");
  }
  return clip(oneLine(line), limit);
}

/** For text that could not be read, where a token that we never saw may stand anywhere. */
export function maskOpaque(text: string): string {
  return text.slice(0, 10_000).replace(/[\w+/=-]{20,}/g, (run) => (/\d/.test(run) ? "[…]" : run));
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
