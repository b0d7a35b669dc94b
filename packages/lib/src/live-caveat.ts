/** What a model is told beside a count or a complete walk of data that may change. */
export const LIVE_CAVEAT =
  "Live: items added or changed during the walk may or may not be included.";
