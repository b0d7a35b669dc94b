import { entry, type StandEntry } from "../entries.js";
import { strikes, type Hooks } from "./fault.js";

/** Faults in what a page holds and where the next one starts. */
export const pageFaults = {
  loop: (): Hooks => ({
    slice: (slice, { place, faultPage }) =>
      place.page >= faultPage ? { ...slice, nextOffset: place.offset } : slice,
    token: (token, { ask, place, faultPage }) =>
      place.page >= faultPage && typeof ask.token === "string" ? ask.token : token,
  }),
  "loop-fresh-tokens": (): Hooks => ({
    slice: (slice, { place, faultPage }) =>
      place.page >= faultPage ? { ...slice, nextOffset: place.offset } : slice,
  }),
  endless: (): Hooks => ({
    slice: (slice, { entries }) => ({ ...slice, nextOffset: slice.nextOffset ?? entries.length }),
  }),
  "empty-page": (): Hooks => ({
    slice: (slice, scene) =>
      strikes(scene) ? { ...slice, items: [], nextOffset: scene.place.offset } : slice,
  }),
  "duplicate-page": (): Hooks => ({
    slice: (slice, scene) =>
      strikes(scene) ? { ...slice, nextOffset: scene.place.offset } : slice,
  }),
  "early-end": (): Hooks => ({
    slice: (slice, scene) => (strikes(scene) ? { ...slice, nextOffset: undefined } : slice),
  }),
  "small-page-ends": (): Hooks => ({
    slice: (slice, { ask }) => (ask.size === 1 ? { ...slice, nextOffset: undefined } : slice),
  }),
  "boundary-loss": (): Hooks => ({
    slice: ({ nextOffset, ...slice }) => ({
      ...slice,
      total: undefined,
      nextOffset: nextOffset === undefined ? undefined : nextOffset + 1,
    }),
  }),
  "boundary-repeat": (): Hooks => ({
    slice: (slice) =>
      slice.nextOffset !== undefined && slice.items.length > 1
        ? { ...slice, nextOffset: slice.nextOffset - 1 }
        : slice,
  }),
  "page-total": (): Hooks => ({ slice: (slice) => ({ ...slice, total: slice.items.length }) }),
  "no-total": (): Hooks => ({ slice: (slice) => ({ ...slice, total: undefined }) }),
  gap: (): Hooks => ({
    slice: (slice, scene) =>
      strikes(scene)
        ? { ...slice, nextOffset: undefined, gaps: [{ reason: "source_limit" }] }
        : slice,
  }),
  "oversized-page": (): Hooks => ({
    slice: (slice) => ({
      ...slice,
      items: slice.items.map((item) => ({ ...item, description: "padding ".repeat(2000) })),
    }),
  }),
  "changing-data": (): Hooks => {
    let walks = 0;
    return {
      entries(entries, { list, token }): StandEntry[] {
        if (token === undefined) walks++;
        return [...entries, entry(list, `added_${walks}`, 1)];
      },
    };
  },
};
