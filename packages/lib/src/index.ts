export { builtin } from "./builtin.js";
export {
  byteLength,
  concatBytes,
  fromBase64Url,
  fromHex,
  fromLatin1,
  fromUtf8,
  toBase64Url,
  toHex,
  toLatin1,
  toUtf8,
} from "./bytes.js";
export { canonicalJson } from "./canonical-json.js";
export { coercedPaths, withNull, type CoercedPath } from "./coerced.js";
export { unseenNullFinder } from "./coerced-unseen.js";
export { addend, Counts, groupKeys, LONGEST_GROUP_KEY } from "./counts.js";
export { tidyQuotes } from "./csv-quotes.js";
export { keepDeclared } from "./declared-fields.js";
export { digest } from "./digest.js";
export { isRoundEnd, isTotalTelling } from "./end-rules.js";
export { amountOf, ExactSum, type Amount } from "./exact-sum.js";
export { maskOpaque, withoutTokens } from "./hide-tokens.js";
export { isRateLimit, mayRetry } from "./http-status.js";
export { isRecord } from "./is-record.js";
export {
  INTERNAL_ERROR,
  INVALID_PARAMS,
  INVALID_REQUEST,
  MAX_STDIO_BYTES,
  METHOD_NOT_FOUND,
  PARSE_ERROR,
  TIMED_OUT,
} from "./json-rpc.js";
export { quoteLargeIntegers, unquoteLargeIntegers } from "./large-integers.js";
export { ANSWER_TOO_LARGE, limitedFetch, MAX_ANSWER_BYTES } from "./limited-fetch.js";
export { LIVE_CAVEAT } from "./live-caveat.js";
export { messageOf } from "./message-of.js";
export { mayChange, movedRowDoubt } from "./moving-order.js";
export { wordsIn } from "./name-words.js";
export { nearName, refuseUnknown } from "./option-names.js";
export { doubtSince, OUTCOME_STATES, outcomePath, WORST_FIRST } from "./outcomes.js";
export { byPageZero, FEW_ITEMS, type PageGlimpse } from "./page-zero.js";
export { countsSpelled, mayBePosition, spellings } from "./token-position.js";
export { headerValue, paramHeaders } from "./param-headers.js";
export {
  fillPlaceholders,
  isBound,
  mapTexts,
  pagingPlaceholdersIn,
  PLACEHOLDER,
  placeholderAlone,
  placeholdersIn,
} from "./placeholders.js";
export { randomBytes } from "./random.js";
export { redactor } from "./redact.js";
export { DEFAULT_RETRY, msUntil, retryAfterMs, retryWait } from "./retry-wait.js";
export { standardJsonSchema } from "./standard-json-schema.js";
export {
  dropsUndeclared,
  issuePath,
  validatorOf,
  zodVersion,
  type Issue,
  type Validate,
  type Validated,
} from "./standard-schema.js";
export { blanked, clip, inert, inertLines, oneLine } from "./terminal.js";
export { backgroundTimer, LONGEST_TIMER_MS, nextTurn, sleep } from "./timers.js";
export { missingFrom, shortOf, totalsWith, type TotalsSeen } from "./totals.js";
export { join } from "./positions/link.js";
export { isKeyed, markOf, nameIn } from "./positions/marks.js";
export {
  checkingAsNumber,
  checkingIn,
  fallBack,
  forecast,
  hasLeapt,
  mayCreep,
  startOverlap,
  type Overlap,
  type Paging,
} from "./positions/overlap.js";
export {
  isProved,
  isShort,
  joining,
  NO_CHAIN,
  reached,
  withRefusal,
  withTaken,
  withUntaken,
  type Chain,
  type Sighting,
} from "./positions/proof.js";
export { afterPage, afterRefusal, type Stride } from "./positions/steps.js";
export {
  covering,
  following,
  isPastCap,
  startOf,
  startsAlike,
  widthOf,
  type Layout,
  type PageWindow,
} from "./positions/windows.js";
export { valueAt } from "./value-at.js";
