// What a server's refusal of a page says about the end of its list.
import type { Refusal } from "./pages.js";

const NO_SUCH_PAGE =
  /\b(?:40[04]|416|422)\b|not found|out of (?:range|bounds)|(?:invalid|no such)[ _](?:page|offset)|no more (?:pages|results)|number of pages/i;
const LIMITS = [
  /only the first|result window|too deep|(?:is|are) limited to|deep pag/i,
  /\b(?:pagination|paging|offset|results?|search)[ _](?:\w+ ){0,2}limit\b/i,
  /\b(?:more than|beyond|past|up to|at most|maximum of|exceeds?) \d[\d,]{2,}/i,
  /\bmax(?:imum)?[ _](?:\w+ ){0,2}(?:offset|skip|results)/i,
  /\b(?:offset|skip|start\w*|from)\b.{0,30}(?:less than|<=?|not exceed)\D{0,15}\d[\d,]{2,}/i,
];
const STATED_LIMIT = /\b(?:first|than|beyond|past|to|most|of|exceeds?)\W{1,3}(\d[\d,]{2,})/i;

/** As in "404 Invalid page". */
export const saysNoSuchPage = ({ message }: Pick<Refusal, "message">): boolean =>
  NO_SUCH_PAGE.test(message);

/** As in "Only the first 1000 search results are available". */
export const speaksOfLimit = ({ message }: Pick<Refusal, "message">): boolean =>
  LIMITS.some((words) => words.test(message));

/** The 1000 of that message, or 0 where it names none. */
export const statedLimit = ({ message }: Pick<Refusal, "message">): number =>
  Number(STATED_LIMIT.exec(message)?.[1]?.replaceAll(",", "") ?? 0);
