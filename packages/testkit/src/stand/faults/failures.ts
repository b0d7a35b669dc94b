import { strikes, type Hooks, type Denial } from "./fault.js";

const always = (refusal: Denial) => (): Hooks => ({
  refuse: (scene) => (strikes(scene) ? refusal : undefined),
});

const once = (refusal: Denial) => (): Hooks => {
  let spent = false;
  return {
    refuse(scene) {
      if (spent || !strikes(scene)) return undefined;
      spent = true;
      return refusal;
    },
  };
};

/** Requests that get no page. */
export const failureFaults = {
  expiry: always("expired"),
  "expiry-once": once("expired"),
  "rate-limit": always("rate_limited"),
  "rate-limit-once": once("rate_limited"),
  "source-failure": always("source_failed"),
  // The last entry is held back, so the page before the cut is short and looks like the end.
  "cut-off": (): Hooks => ({
    slice: (slice, { entries }) =>
      slice.nextOffset === undefined && slice.items.length > 0
        ? { ...slice, items: slice.items.slice(0, -1), nextOffset: entries.length - 1 }
        : slice,
    refuse: ({ ask, place, entries }) =>
      ask.token !== undefined && place.offset >= entries.length - 1 ? "hang-up" : undefined,
  }),
};
