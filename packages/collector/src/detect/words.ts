// What tools call their arguments, their lists and their keys. Names are in lower case, without
// separators; the entries in capitals below `Descriptions` match sentences.
import { words } from "../read/words.js";

export const TOKEN: RegExp = /* @__PURE__ */ words(`
  \\w*cursor(?:id|mark)? \\w{0,4}continue bookmark scrollid
  (?:next)?(?:page|continuation)token (?:next|paging|pagination|skip|start|starting|after|resumption)token
  continuation(?:key)? (?:next|key)?marker (?:exclusive)?startkey (?:page|pagination|next)key
  lastevaluatedkey searchafter pageafter pageinfo pagingstate next(?:page|records)?(?:url|link|uri) odatanextlink next`);
/** A token or a key, unless it is a date. */
export const MAYBE_TOKEN: RegExp = /* @__PURE__ */ words("after");
export const KEY: RegExp = /* @__PURE__ */ words(`
  start(?:ing)?after(?:id|key)? (?:since|after|max|from|last|start|before|until)(?:id|key|uid) idafter`);
/** The two directions of a walk by key. */
export const LATER: RegExp = /* @__PURE__ */ words(
  "(?:start(?:ing)?)?after(?:id)? (?:since|min)id",
);
export const EARLIER: RegExp = /* @__PURE__ */ words(
  "(?:end(?:ing)?)?before(?:id)? (?:max|until)id",
);
/** These and the next two need their description, or a size beside them. */
export const MAYBE_KEY: RegExp = /* @__PURE__ */ words("since before from");
export const MAYBE_OFFSET: RegExp = /* @__PURE__ */ words(
  "start from startindex startposition startrow",
);
export const MAYBE_PAGE: RegExp = /* @__PURE__ */ words("p pg pn current");
export const OFFSET: RegExp = /* @__PURE__ */ words(`
  (?:page|start|results?|rows?|items?|records?|search|list|query|sysparm|pagination|g?sr)?offset
  skip(?:count|results)? startat startrecord firstresult retstart`);
export const PAGE: RegExp = /* @__PURE__ */ words(
  "(?:current|start|results?|next)?page(?:number|num|no|nr|index|idx)?",
);
/** The surest first. */
export const SIZES: readonly RegExp[] = /* @__PURE__ */ [
  "\\w*perpage page(?:size|len|length|limit) sysparmlimit",
  "(?:results?|rows?|items?|records?|g?sr)?limit max(?:results?|items|records|rows|count|keys|entries|hits)",
  "top first take size count rows max num n numresults resultcount retmax batchsize topk hits ps",
].map(words);
export const MAYBE_SIZE: RegExp = /* @__PURE__ */ words(
  "max[a-z]+ [a-z]+limit num[a-z]+ [a-z]+count",
);
/** Beside a token, such a size may bound the whole list and not each page. */
export const MAYBE_BOUND: RegExp = /* @__PURE__ */ words(
  "max(?:records|items|rows|count|entries) top",
);
/** Arguments that take a query, and those that name the operation of a tool that has many. */
export const QUERY: RegExp = /* @__PURE__ */ words("sql(?:query|statement)? statement pipeline");
export const OPERATION: RegExp = /* @__PURE__ */ words(
  "(?:tool)?name tool action \\w*operation(?:id|name)?",
);
/** Objects in which paging arguments stand, or may stand undeclared. */
export const NESTS: RegExp = /* @__PURE__ */ words(`
  query (?:query)?parameters pagination paging page opts (?:tool)?args
  (?:tool)?arguments body data payload variables filters? \\w*(?:request|params|options|input)`);
export const OPEN_NESTS: RegExp = /* @__PURE__ */ words(
  "query(?:params|parameters)? params parameters (?:tool)?(?:arguments|args|input)",
);
/** A tool with one of these cuts a window from one long text. */
export const WINDOW: RegExp = /* @__PURE__ */ words(
  "(?:max)?(?:length|chars|characters|bytes|lines) duration end(?:line|row|index|page) chunksize",
);

// Descriptions
export const SAYS_PAGING: RegExp =
  /pagina|paging|next page|previous (?:\w+ )?(?:page|response|call|request|result)|\bcursor\b|to skip|分页|页码/i;
export const SAYS_TOKEN: RegExp =
  /token|cursor|opaque|previous (?:re|call)|returned (?:by|from|in)/i;
export const SAYS_DATE: RegExp = /\bdate|\btime|ISO|YYYY|RFC ?3339|epoch/i;
export const SAYS_TEXT: RegExp =
  /\bchar(?:acter)?s?\b|\bbytes?\b|\blines?\b|\bseconds\b|\bpixels?\b|\btime ?zone|\bUTC\b/i;
export const SAYS_ID: RegExp = /\bu?ids?\b/i;
export const SAYS_OFFSET: RegExp =
  /offset|to skip|\bindex\b|position|(?:first|starting) (?:result|record|item|row)/i;
export const SAYS_COUNT: RegExp =
  /number of|page|how many|max|limit|results|items|records|return|数/i;
export const SAYS_ZERO: RegExp =
  /\b(?:0|zero)[- ](?:based|indexed)|(?:start\w*|begin\w*) (?:at|from|with) 0|defaults?(?: is| to|:)? 0\b/i;
export const SAYS_ONE: RegExp =
  /\b(?:1|one)[- ](?:based|indexed)|(?:start\w*|begin\w*) (?:at|from|with) 1\b/i;
export const SAYS_MOST: RegExp =
  /(?:\bmax(?:imum)?(?: value)?(?: is| of)?:?|up to|at most|\b1 ?(?:-|–|to|and)|(?:than or equal to)) ?(\d[\d,]*)/i;

/** Tools that change something, or that read one document, by the words of their names. */
export const WRITES: RegExp = /* @__PURE__ */ words(`
  post patch generate create add update delete remove set put send write insert move replace edit upload click fill
  navigate screenshot draw reprioritize approve scroll`);
export const DOCUMENT: RegExp = /* @__PURE__ */ words(
  "pdf file content text chunk html markdown document slide",
);
export const READS: RegExp = /* @__PURE__ */ words("get read fetch retrieve");
export const LISTS: RegExp = /* @__PURE__ */ words("list search query find all browse");

/** Arrays that hold one answer for each statement, and what stands in such an answer beside its rows. */
export const RESULT_SETS: RegExp = /* @__PURE__ */ words(
  "statements results resultsets? responses tables",
);
export const OF_RESULT_SET: RegExp = /* @__PURE__ */ words(
  "sql query statement command columns fields schema success status name took duration\\w* rowsaffected",
);
/** Arrays that are not the list. */
export const ASIDES: RegExp = /* @__PURE__ */ words(`
  errors? errormessages warnings? warningmessages includeds? includes links facets aggregations
  fields columns headers schema filters? sorts? order(?:by)? suggestions expand hints nextsteps notices
  appliedlimits unreachables? failures default\\w+`);

/** The surest first. */
export const KEYS: readonly string[] =
  /* @__PURE__ */ "id uuid gid sysid objectid guid uid sid key arn number ts".split(" ");
export const WEAK_KEYS: readonly string[] =
  /* @__PURE__ */ "uri url href self link path slug name".split(" ");
