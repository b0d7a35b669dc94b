// Whether a token is a position, behind which a deletion can hide an item.
import { mayBePosition, spellings } from "@mcp-pagination/lib";
import type { PageRead, Token } from "../pages.js";
import { valueAt } from "../path.js";
import type { Asked } from "../profiles/ask.js";
import { isByKey } from "../step/key.js";
import type { TokenStep } from "../step/token.js";

const POSITION = /(?:offset|skip|start_?at|page(?:_?number)?)$/i;

/** `p2` or `{"p":2}`, from the first page. */
const SECOND_PAGE = /^\W*p(?:g|age)?[\W_]{0,3}[12]\W{0,2}$/i;

type Page = Pick<PageRead, "items" | "next" | "size" | "key">;

/** Digits in a string are more often an opaque cursor, so there the argument's name decides. */
const isPlainOffset = ({ argument }: TokenStep, next: Page["next"]): boolean =>
  typeof next === "number" || (/^\d+$/.test(String(next)) && POSITION.test(argument));

/** Ids that count from 1 look like offsets, so there only a search is suspected. */
function isLastId(
  { items, next, key: [field = ""] = [] }: Page,
  read: number,
  tool: string,
): boolean {
  const [token, id] = [String(next), String(valueAt(items.at(-1), field))];
  // "cursor:100" in base64 names no position, and "offset:100" does, whatever was read.
  if (mayBePosition(token, { read: -1 })) return false;
  if (token === String(read)) return id === token && !/search/i.test(tool);
  return id === token || id === String(read);
}

/** A bare "3" or "t10" may be an id, and whoever wrote the step by hand would have said if it were not. */
const mayBeId = (token: Page["next"]): boolean => /^(?:\d|(?!p)[a-z]\d+)$/i.test(String(token));

/** `recheck` asks for a second pass, since overlap cannot be had by a token. */
export function tokenKind(
  page: Page,
  step: TokenStep,
  { tool, received = 0, stepGiven }: Asked,
): Pick<PageRead, "byOffset" | "recheck"> {
  if (step.byOffset === false || isByKey(step)) return { byOffset: step.byOffset === true };
  const { next } = page;
  const known = step.byOffset ?? isPlainOffset(step, next);
  if (next === undefined || (!known && stepGiven && mayBeId(next))) return { byOffset: known };
  return known || isSuspect(page, next, tool, received)
    ? { byOffset: true, recheck: true }
    : { byOffset: false };
}

function isSuspect(page: Page, next: Token, tool: string, received: number): boolean {
  const { items, size = items.length } = page;
  const read = received + items.length;
  const firstSize = received === 0 ? size : undefined;
  const countsPages = received === 0 && spellings(next).some((text) => SECOND_PAGE.test(text));
  return (countsPages || mayBePosition(next, { read, firstSize })) && !isLastId(page, read, tool);
}
