import { entriesFor, type StandEntry } from "./entries.js";
import { startOf, type Ask, type Hooks, type Whereabouts, type Denial } from "./faults/fault.js";
import type { Scene, Slice } from "./faults/fault.js";
import type { Seal } from "./seal.js";

export interface PagedList {
  readonly shared: readonly StandEntry[];
  readonly seal: Seal;
  readonly pageSize: number;
  readonly faultPage: number;
  hooks: readonly Hooks[];
}

export interface Served {
  readonly scene: Scene;
  readonly slice: Slice;
  readonly token: string | undefined;
}

function honestPlace(ask: Ask, sealed: Whereabouts | undefined): Whereabouts | Denial {
  if (ask.token === undefined) return startOf(ask);
  if (!sealed || sealed.user !== ask.user) return "invalid_continuation";
  return sealed.status === ask.status ? sealed : "arguments_changed";
}

/** Serves one page honestly, and lets each fault spoil its step. */
export function servePage(list: PagedList, asked: Ask): Served | Denial {
  const spoil = <T>(honest: T, step: (hooks: Hooks, value: T) => T): T =>
    list.hooks.reduce((value, hooks) => step(hooks, value), honest);

  const ask = spoil(asked, (hooks, value) => hooks.ask?.(value) ?? value);
  const sealed = list.seal.open(ask.token);
  const place = spoil(
    honestPlace(ask, sealed),
    (hooks, value) => hooks.open?.(value, ask, sealed) ?? value,
  );
  if (typeof place === "string") return place;

  const visible = entriesFor(ask.list, list.shared, place.user);
  const entries = spoil(
    place.status === undefined ? visible : visible.filter((row) => row.status === place.status),
    (hooks, value) => hooks.entries?.(value, ask) ?? value,
  );
  const scene: Scene = { ask, place, entries, faultPage: list.faultPage };
  const refusal = spoil<Denial | undefined>(
    undefined,
    (hooks, value) => value ?? hooks.refuse?.(scene),
  );
  if (refusal) return refusal;

  const end = place.offset + Math.min(ask.size, list.pageSize);
  const slice = spoil<Slice>(
    {
      items: entries.slice(place.offset, end),
      nextOffset: end < entries.length ? end : undefined,
      total: entries.length,
    },
    (hooks, value) => hooks.slice?.(value, scene) ?? value,
  );
  const delivered = place.delivered + slice.items.length;
  const next =
    slice.nextOffset === undefined
      ? undefined
      : { ...place, offset: slice.nextOffset, page: place.page + 1, delivered };
  const token = spoil(next && list.seal.close(next), (hooks, value) =>
    hooks.token ? hooks.token(value, scene, next) : value,
  );
  return { scene, slice, token };
}
