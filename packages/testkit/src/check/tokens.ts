import type { Survey } from "./survey.js";
import { exportedKeys, type Trace, type TracedPage } from "./trace.js";

export type TokenPage = TracedPage & { readonly token: string };

export const tokenPages = (walk: Trace): TokenPage[] =>
  walk.pages.filter((page): page is TokenPage => page.token !== undefined);

/** A walk that followed a token: at the server's own page size if there is one. */
export const pagedWalk = ({ base, sized }: Survey): Trace | undefined =>
  [base, ...sized].find((walk) => tokenPages(walk).length > 0);

export const NEVER_PAGED = "No token was followed, so there is none to try.";
export const NO_TOKENS = "It pages by number or offset, and has no tokens.";

/** The server keeps the position itself, and the token only says "go on". */
export const hasConstantToken = ({ all }: Survey): boolean =>
  all.some((walk) => {
    const tokens = tokenPages(walk).map(({ token }) => token);
    return walk.end !== "stuck" && new Set(tokens).size < tokens.length;
  });

function decoded(token: string): string | undefined {
  const text = Buffer.from(token, "base64").toString("latin1");
  return /^[\w+/-]+=*$/.test(token) && /^[ -~]+$/.test(text) ? text : undefined;
}

/** The token is the key of a nearby item, so that any text at all names a position. */
export function isKeyToken(walk: Trace): boolean {
  const token = tokenPages(walk)[0]?.token ?? "";
  const keys = exportedKeys(walk);
  return keys.has(token) || keys.has(decoded(token) ?? token);
}

/** A position written in the open, which a small change may turn into another valid one. */
export function isPlainToken(walk: Trace): boolean {
  const token = tokenPages(walk)[0]?.token ?? "";
  const readable = /^(.{0,8}|[a-z_:=-]{0,16}\d+|[a-z_]{2,16}[:=][^=].*|[[{].*)$/i.test(token);
  return readable || decoded(token) !== undefined || isKeyToken(walk);
}

/** Compares the first items alone, since the rest of a page depends on its size. */
export const isPageOne = (keys: readonly string[], { all }: Survey): boolean =>
  keys.length > 0 && all.some((walk) => walk.pages[0]?.keys[0] === keys[0]);
