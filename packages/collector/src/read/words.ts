// What APIs call the parts of an answer. Each list matches names in lower case, without separators.

export const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");

/** Each entry is a regular expression for a whole name. */
export const words = (list: string): RegExp =>
  new RegExp(`^(?:${list.trim().split(/\s+/).join("|")})$`);

/** Objects that hold paging fields. */
export const HOLDERS: RegExp = /* @__PURE__ */ words(`
  (?:page|paging|pagination|result|search|list|query)(?:info|meta|metadata|context|details|data)
  paging pagination pager pages? meta (?:response)?metadata links cursors? info summary stats
  next nextpage total requeststatus additionaldata (?:query)?continue continuation`);
/** A total in one of these may count anything. */
export const STATISTICS: RegExp = /* @__PURE__ */ words("summary stats statistics counts totals");
/** An object with such a field is a record, whose other fields describe it and not the answer. */
export const ID: RegExp = /* @__PURE__ */ words("id uuid gid key sha");
/** Facets, records loaded beside the items, the request's echo and quotas: no word on the list. */
export const SIDE_LOADED: RegExp = /* @__PURE__ */ words(`
  \\w*facets?\\w* aggregations? aggs buckets breakdown histogram \\w*by(?:status|state|type|result|outcome) \\w+counts
  includeds? includes related\\w* embedded linked references names schema columns fields highlight(?:s|ing)?
  query request echo (?:query|search|request)?param(?:eter)?s args arguments options input criteria settings config
  (?:applied|active)?filters? \\w*ratelimits?\\w* \\w*quota\\w* credits usage cost throttle\\w* billing plan`);
/** Arrays that report on each part of a query. */
export const PARTS: RegExp = /* @__PURE__ */ words(
  "shards? clusters? sources stores backends partitions regions providers upstreams indices details status(?:es)?",
);
/** What a list is called where it has no name of its own. */
export const ITEMS: RegExp = /* @__PURE__ */ words(
  "items results? data nodes edges values? records hits entries rows content list elements objects docs documents resources",
);

/** Flags that are true while more remains, and flags that are true at the end. */
export const MORE: RegExp = /* @__PURE__ */ words(`
  (?:has|is)?more(?:pages?|results?|items|data|records|rows|entries)?(?:available|exists?)?
  (?:has|is)next(?:pages?|results|items)? moreitemsincollection nextpageavailable istruncated`);
export const LAST: RegExp = /* @__PURE__ */ words(
  "islast (?:is)?lastpage endof(?:stream|results) nomore(?:results)? isend",
);
/** These may speak of something else, so they count only once they have been false. */
export const MAYBE_LAST: RegExp = /* @__PURE__ */ words("last done finished (?:is)?complete");

/** Tokens, the surest first. The second kind may also be an echo of the request. */
export const NEXT: RegExp = /* @__PURE__ */ words(`
  (?:odata)?next(?:page|records|results)?(?:cursor|token|marker|key|id|offset|ur[il]|link|href)?(?:mark)?
  next(?:after|startingafter|start|startat|startindex|skip|from|number|pagenumber|pagestart|pageinfo|batch)
  next(?:max|since|after|before|start)id (?:next)?continuation(?:token|key|cursor)? next(?!sync)\\w+(?:token|cursor)
  endcursor after(?:cursor|url) cursornext lastevaluatedkey`);
export const MAYBE_NEXT: RegExp = /* @__PURE__ */ words(`
  cursor (?:page|paging|pagination|skip|after|resumption)(?:token|cursor|key|state) marker after bookmark scrollid
  continue searchafter last(?:id|key|cursor) startingafter offset`);

export const TOTAL: RegExp = /* @__PURE__ */ words(`
  total(?:count|results?|items?|size|elements|records?|rows|hits|entries|matches|found|available|value)?(?:count)?
  odatacount nbhits numfound queryresultscount`);
/** These may count the items too, or something else. */
export const MAYBE_TOTAL: RegExp = /* @__PURE__ */ words(`
  (?:total|num|numberof|totalnumberof)(?:match(?:ing|ed)|found|available)?(?:results|items|records|rows|hits|entries|matches|documents)(?:found|matched)?
  (?:total|num|number)?match(?:ed|ing)(?:count|total)? recordsfiltered totalcountvalue`);
/** A total that an HTTP header gave, wherever the answer has put it. */
export const HEADER_TOTAL: RegExp = /* @__PURE__ */ words("x(?:wp)?total(?:count)?");
/** The server's count of this page. */
export const RETURNED: RegExp = /* @__PURE__ */ words(
  "(?:returned|displayed|shown)(?:count|items|rows|results|records)? (?:num|number|items|rows)returned",
);
/** As often the page's length as the total. */
export const COUNT: RegExp = /* @__PURE__ */ words(
  "(?:results?|items?|records?|rows?|hit|match)?count numresults found",
);
export const PAGES: RegExp = /* @__PURE__ */ words(
  "totalpages? (?:total)?pagecount n(?:b|um)pages numberofpages lastpage pages",
);

/** The server admits that it left items out. */
export const INCOMPLETE: RegExp = /* @__PURE__ */ words(`
  (?:is)?incomplete(?:results|search)? (?:is)?partial(?:results?)? timedout terminatedearly
  unreachable(?:s|locations|regions)? failedshards`);
/** Either the same, or only that another page follows. */
export const TRUNCATED: RegExp = /* @__PURE__ */ words(`
  (?:was|results?|response|output)?truncated (?:is)?capped limit(?:reached|exceeded)
  exceededtransferlimit appliedlimits`);
/** The page that was asked for does not exist, and another came in its place. */
export const PAST_THE_END: RegExp = /* @__PURE__ */ words("invalidpage (?:page)?outofrange");

/** Other fields of an answer that holds no items and no error. */
export const ENVELOPE: RegExp = /* @__PURE__ */ words(
  "kind etag object odatacontext self url href query requestid (?:prev|previous|first|start)\\w*",
);

export const isPagingName = (spelled: string): boolean =>
  [HOLDERS, NEXT, MAYBE_NEXT, MORE, LAST, TOTAL, COUNT, PAGES, TRUNCATED].some((list) =>
    list.test(plain(spelled)),
  );
