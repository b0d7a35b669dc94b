/** An answer as far as it tells pages apart. A refused page has no ids. */
export interface PageGlimpse {
  readonly ids: readonly unknown[];
  readonly more?: boolean | undefined;
}

/** Up to this many items, a few changes between two calls can turn one page into the next. */
export const FEW_ITEMS = 5;

/** The first page's number, as pages 0 and 1 suggest it between them. Undefined where they do not. */
export function byPageZero(zero: PageGlimpse, one: PageGlimpse): 0 | 1 | undefined {
  const [atZero, atOne] = [zero.ids, new Set(one.ids)];
  // A window that was filtered empty looks like any other such.
  if (atZero.length === 0) return zero.more === true && atOne.size === 0 ? undefined : 1;
  if (atZero.length === one.ids.length && atZero.every((id, at) => id === one.ids[at])) return 1;
  // Some servers answer any number that is out of range with their last page.
  if (zero.more === false && one.more === true) return 1;
  // One insertion between two calls moves an item onto the next page, but not the first of it.
  const shared = atZero.filter((id) => atOne.has(id)).length;
  if (shared === 0 || (shared < atZero.length / 3 && !atOne.has(atZero[0]))) return 0;
  return shared > (atZero.length * 2) / 3 && atZero.length > FEW_ITEMS ? 1 : undefined;
}
