// Servers quote tokens in their errors, and a token may let its holder read on.

/** A shorter token, such as a page number, is no secret and would match ordinary words. */
const SHORTEST_SECRET = 6;

/** Hides these tokens: as they are, as JSON spells them, and as a URL does. */
export function withoutTokens(text: string, tokens: Iterable<unknown>): string {
  let clean = text;
  for (const token of tokens) {
    if (typeof token !== "string" || token.length < SHORTEST_SECRET) continue;
    const escaped = JSON.stringify(token).slice(1, -1);
    const inUrl = new URLSearchParams({ t: token }).toString().slice(2);
    for (const spelling of [token, escaped, inUrl]) clean = clean.replaceAll(spelling, "[token]");
  }
  return clean;
}

/** A digit, base32, or cases mixed as in base64. A name such as `InvalidURLException` mixes them once. */
const isOpaque = (run: string): boolean =>
  /\d|[A-Z]{20}/.test(run) || (run.match(/[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0) > 1;

/** Hides whatever looks like a token, for text in which one that we never saw may stand. */
export function maskOpaque(text: string): string {
  return text.slice(0, 10_000).replace(/[\w+/=%-]{20,}/g, (run) => (isOpaque(run) ? "[…]" : run));
}
