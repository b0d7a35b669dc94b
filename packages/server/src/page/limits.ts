import { checkOptions, positiveInteger } from "../settings.js";

export interface Limit {
  readonly items?: number | undefined;
  /** UTF-8 bytes of JSON. */
  readonly bytes?: number | undefined;
}

export interface ToolLimits {
  /** A page for a model: 100 items and 24,000 bytes by default. */
  readonly page?: Limit | undefined;
  /** A page for a program that asks for bulk: 1,000 items and 1 MiB by default. */
  readonly bulk?: Limit | undefined;
  /** An item above this is left out as a `too_large` gap. 1 MiB by default. */
  readonly itemBytes?: number | undefined;
  /** A whole walk, which then ends with a `walk_limit` gap. No cap by default. */
  readonly walk?: Limit | undefined;
  /** A frozen set, likewise: 250,000 items and 32 MiB by default. */
  readonly frozen?: Limit | undefined;
}

export interface Size {
  readonly items: number;
  readonly bytes: number;
}

export type Limits = Readonly<Record<"page" | "bulk" | "walk" | "frozen", Size>> & {
  readonly itemBytes: number;
};

const MIB = 1024 * 1024;

export function resolveLimits(given: ToolLimits = {}): Limits {
  checkOptions("limits", given, ["page", "bulk", "itemBytes", "walk", "frozen"]);

  function size(name: Exclude<keyof Limits, "itemBytes">, defaults: Size): Size {
    const limit = given[name] ?? {};
    checkOptions(`limits.${name}`, limit, ["items", "bytes"]);
    const part = (unit: keyof Size, value = limit[unit]): number =>
      value === undefined ? defaults[unit] : positiveInteger(`limits.${name}.${unit}`, value);
    return { items: part("items"), bytes: part("bytes") };
  }

  return {
    page: size("page", { items: 100, bytes: 24_000 }),
    bulk: size("bulk", { items: 1000, bytes: MIB }),
    itemBytes: positiveInteger("limits.itemBytes", given.itemBytes ?? MIB),
    walk: size("walk", { items: Infinity, bytes: Infinity }),
    frozen: size("frozen", { items: 250_000, bytes: 32 * MIB }),
  };
}
