// A token that is an item's own key, as in `starting_after`. `token.ts` reads it, and this steps by it.
import * as z from "zod/v4-mini";
import { itemEnd } from "../profiles/paths.js";
import * as stored from "../stored.js";
import { endOf, type Stepper } from "./stepper.js";

export const isByKey = ({ next }: { readonly next: string }): boolean =>
  itemEnd(next) !== undefined;

const State = z.object({ token: z.optional(stored.token), backward: stored.flag });

/** Asks for what lies after the last item read or, going backward, before the first. */
export const byKey: Stepper<z.infer<typeof State>> = {
  name: "key",
  stored: State,
  start: ({ request, page }) => ((request.backward ?? page.byKey) ? {} : undefined),
  request: (state) => ({ requests: [state] }),

  step(_, { request: { token, backward }, page }) {
    if (!backward) {
      const { next } = page;
      return { state: { token: next }, end: next === undefined ? endOf(page) : undefined };
    }
    const { previous, items } = page;
    // A bound that is inclusive brings its own item once more.
    const over = previous === undefined || previous === token || items.length === 0;
    return { state: { token: previous, backward }, end: over ? "signal" : undefined };
  },

  refused: () => undefined,
};
