// How APIs say that a list is not whole, in the names of fields and in sentences.
import { words } from "./words.js";

/** `follows` is what any page but the last may say, `cut` that this one was shortened. */
export type Meaning = "follows" | "cut" | "fault";

/** The words of a name, as in `exceededTransferLimit`, `remaining_count` and `num_failed_shards`. */
const IN_NAMES: readonly (readonly [Meaning, RegExp])[] = /* @__PURE__ */ [
  [
    "fault",
    `fail(?:ed|ures?)? partial(?:ly)? omitted omissions? incomplete timed timedout unreachable unavailable inaccessible
    dropped discarded withheld suppressed denied degraded sampled aborted interrupted terminated cancell?ed throttled
    errors? errored exceptions? missing lost lossy loss unprocessed unsearched thresholding`,
  ],
  [
    "cut",
    "truncat\\w+ exceed\\w* limited capped clipped trimmed overflow\\w* cut cutoff pruned elided abridged shortened",
  ],
  ["follows", "remaining remainder more"],
].map(([meaning = "", list = ""]) => [meaning as Meaning, words(list)] as const);

/** `allowPartialResults` is a setting, and `truncated_fields` is about columns. */
const SETTING =
  /^(?:allow|include|exclude|ignore|enable|can|should|show|hide|on|supports?)\b|\b(?:policy|mode|threshold|rate|allowed|enabled|match|value)$/;
const OF_CELLS =
  /\b(?:fields?|columns?|cells?|properties|descriptions?|bod(?:y|ies)|titles?|snippets?|preview|url|link|learn|more (?:info|details))\b/;
/** What may remain without being items. */
const QUOTA =
  /\b(?:rate|ratelimit|quota|credits?|budget|tokens?|requests?|calls?|balance|points|time|seconds|ms|minutes|hours|days|retries|attempts|daily|monthly|api|estimate|trial|seats)\b/;
const LIMIT_MET =
  /\b(?:limits?|max\w*|cap)\b.*\b(?:reached|hit|applied)\b|\b(?:reached|hit)\b.*\b(?:limits?|max\w*|cap)\b|\btoo (?:many|large)\b|\bover (?:limit|cap)\b/;
/** A bare `skipped` is the offset or shards that hold no match. `skipped_repos` is a loss. */
const SKIPPED =
  /^(?:skipped|hidden|excluded) (?!(?:count|results|rows|items|records|shards)$)|^(?!(?:num|total|rows|items|records|shards) skipped)\w.* (?:skipped|hidden)$|^hidden /;

const IN_FLAGS: readonly (readonly [Meaning, RegExp])[] = [
  [
    "fault",
    /\b(?:timeout|rate limited|no permissions?|early (?:exit|stop|termination)|(?:stopped|ended) early|is sample)\b/,
  ],
  ["cut", /\b(?:budget|quota|limit) exhausted\b/],
  ["follows", /^additional .*(?:available|pending)$/],
];

/** `restricted: true` may describe the list, and `restricted: 3` counts what it lacks. */
const IN_COUNTS: readonly (readonly [Meaning, RegExp])[] = [
  [
    "fault",
    /\b(?:redacted|restricted|unauthori[sz]ed|forbidden|by permissions?|not (?:searched|scanned))\b/,
  ],
  ["follows", /\w left$|\bnot (?:shown|returned|included|listed)\b/],
];

/** What a name says where its value is set. `phrase` is its words, with spaces between them. */
export function meaningOfName(phrase: string, value: unknown): Meaning | undefined {
  const dated = typeof value === "string" && phrase.endsWith(" at");
  if (dated || SETTING.test(phrase) || OF_CELLS.test(phrase)) return undefined;
  if (value !== true && QUOTA.test(phrase)) return undefined;
  // `timeout: 30` is a setting, and `timeout: true` an event.
  const forms = value === true ? IN_FLAGS : typeof value === "number" ? IN_COUNTS : [];
  const flagged = forms.find(([, form]) => form.test(phrase));
  if (flagged) return flagged[0];
  if (SKIPPED.test(phrase)) return "fault";
  const parts = phrase.split(" ");
  const found = IN_NAMES.find(([, stems]) => parts.some((part) => stems.test(part)))?.[0];
  return found ?? (LIMIT_MET.test(phrase) ? "cut" : undefined);
}

/** Names that speak against a whole list where they are false. */
export const WHOLE: RegExp = /* @__PURE__ */ words(
  "(?:is|job|search|scan|query|results?|list|data)?(?:complete|exhaustive|done|finished) all(?:results|items|rows)?(?:returned|fetched|included) reachedend endreached exhausted eof (?:is)?fullresults? isfinal",
);
/** Fields whose value is one of a few words, as in `stop_reason: "max_results"`. */
export const STATUS: RegExp = /* @__PURE__ */ words(
  "\\w*status(?:code)? \\w*reason (?:query|search|result)?state stat outcome completeness coverage",
);
/** Such a value: the query has not finished, or a bound stopped it. */
export const UNFINISHED: RegExp = /* @__PURE__ */ words(
  "running inprogress 206 (?:row|result|scan|size|time)?(?:limit|budget)(?:reached|hit|exhausted)?",
);
/** Such a value: the call has failed. */
export const FAILED: RegExp = /* @__PURE__ */ words(
  "(?:unknown|internal|server)?error invalidrequest throttled ratelimited over(?:query|daily)?limit",
);
export const WARNING: RegExp = /* @__PURE__ */ words(
  "\\w*warnings?(?:messages?|text)? warn \\w*notices? notes? caveats? advisor(?:y|ies) deprecations?",
);

const ROWS =
  "(?:results?|response|output|list|rows|items|records|entries|documents|matches|data|search|query)";
const GONE =
  "(?:omitted|dropped|skipped|excluded|hidden|withheld|left out|not (?:shown|returned|included|searched|scanned|queried))";
const sentences = (...forms: string[]): RegExp => new RegExp(forms.join("|"), "i");

/** For any text. Narrow, since "Found 3 failed builds" heads an honest page. */
export const IN_SENTENCES: readonly (readonly [Meaning, RegExp])[] = [
  [
    "fault",
    /* @__PURE__ */ sentences(
      `(?<!\\d )\\b(?:partial|incomplete) (?:${ROWS}|failure|success)\\b`,
      `\\b${ROWS} (?:\\w+ ){0,2}(?:incomplete|partial|timed out)\\b`,
      `\\b(?:some|\\d+) (?:[a-z-]+ ){1,4}(?:${GONE}|could not be|unreachable|did not (?:answer|respond))`,
      `\\b(?:shards?|stores?|partitions?|regions?|sources?|backends?) (?:\\w+ ){0,2}(?:failed|unavailable|timed out)\\b`,
      "\\b(?:could not|couldn't|unable to|failed to) (?:fetch|read|load|reach|list|retrieve|query|search|access)\\b",
      `\\bnot all (?:\\w+ )?${ROWS}|\\bmay (?:be missing|not be (?:complete|exhaustive))\\b`,
      `\\bonly (?:a )?(?:part|subset|sample) of\\b|(?:^|\\b(?:${ROWS}|scan) (?:was )?)stopped (?:early|after)\\b`,
    ),
  ],
  [
    "cut",
    /* @__PURE__ */ sentences(
      `(?:^|[[(…]|\\.{3} ?)\\W{0,3}truncated\\b`,
      `\\b${ROWS}(?: set)? (?:\\w+ ){0,2}(?:truncated|cut off|cut short|capped|trimmed)\\b`,
      "(?<!rate[ -])\\b(?:limit|maximum|cap)(?: of [\\d,]+(?: \\w+)?)? (?:was |has been )?(?:reached|exceeded|hit)\\b",
      `\\b(?:reached|exceeded|exceeds|hit) (?:the )?(?!rate)(?:\\w+ ){0,2}(?:limit|maximum|cap)\\b|\\btoo many ${ROWS}`,
    ),
  ],
  [
    "follows",
    /* @__PURE__ */ sentences(
      `\\b${ROWS} (?:\\w+ ){0,2}limited to\\b`,
      "\\bonly the (?:first|top|latest|last) \\d|\\b(?:first|top) [\\d,]+ (?:\\w+ )?only\\b",
      "\\bto (?:see|get|fetch) the rest\\b|^\\W{0,4}(?:\\+|and )\\d+ (?:others|more)\\b",
      `(?<!\\bno |\\bif )\\b(?:more|additional) (?:\\w+ ){0,2}(?:available|exist|remain)|\\b\\d+ more (?:${ROWS}|pages)`,
    ),
  ],
];

/** For a warning or a status, where a stem alone is enough. */
export const IN_WARNINGS: readonly (readonly [Meaning, RegExp])[] = [
  [
    "fault",
    /* @__PURE__ */ sentences(
      `\\b(?:partial|incomplete|fail|time(?:d ?)?out|unavailable|unreachable|inaccessible|denied|degraded|sampl(?:ed|ing))`,
      `\\b(?:${GONE}|aborted|interrupted|refused|offline|(?:is|are|was|were) down|could not|couldn't|unable to|did not (?:answer|respond)|(?:are|were) missing)\\b`,
    ),
  ],
  [
    "cut",
    /\b(?:truncat|capped|exceed|limited\b|only (?:shows|returns|includes) the (?:first|last|latest)|too (?:many|large)|max(?:imum)? (?:results|rows|items|size))/i,
  ],
];

/** Words that deny a loss, or speak of what a row holds: "descriptions are truncated". */
export const HARMLESS: RegExp =
  /\b(?:no|not|never|nothing|0|without) (?!all\b|shown|returned|included|answer|respond|be\b)(?:\w+ ){0,2}(?:truncat|omit|fail|drop|skip|partial|incomplete|cap|limit|time)\w*|\b(?:fields?|columns?|cells?|values|descriptions?|bod(?:y|ies)|titles?|snippets?) (?:\w+ ){0,2}(?:truncated|omitted|hidden|excluded|limited)/gi;
/** A sentence about the API's future, its rate or its use. */
export const OFF_TOPIC: RegExp =
  /^(?:if|when)\b|\b(?:deprecat|sunset|will be (?:removed|retired|disabled)|approaching|per (?:second|minute|hour|day|page))/i;

/** A line of prose that is meant as a warning. */
export const WARNS: RegExp =
  /^[\s*_>#[(-]{0,6}(?:⚠|(?:warn(?:ing)?|note|notice|caution|deprecat\w+)\W{0,3}[:\]!])/iu;
