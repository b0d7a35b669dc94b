// A list that stops at a multiple of 1,000, or at a vendor's documented cap, may have been cut there. A
// total that agrees settles that, unless it is 1,000 or 10,000, where totals often stop too.
import { isRoundEnd } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { lastPosition } from "./chain.js";
import { doubt, type Check } from "./check.js";
import { isForeign } from "./contract.js";
import { exactTotal } from "./totals.js";

/** The state is the vendor's caps. */
export const roundEnd: Check<readonly number[]> = {
  name: "roundEnd",
  stored: z.array(z.number()),
  start: [],
  see: (caps, { page }) => page.suspectedCaps ?? caps,

  judge(caps, walk) {
    // A range finds a cap by comparing its parts.
    if (!isForeign(walk) || walk.of === "part of a range") return undefined;
    const total = exactTotal(walk);
    // Items that came or went in mid-walk change the count, but not the position of a cap.
    const end = [lastPosition(walk), walk.counts.received, walk.counts.distinct].find((count) =>
      isRoundEnd(count, total, caps),
    );
    if (end === undefined) return undefined;
    const { range = "`range`" } = walk.names;
    const advice = range ? `; if the tool filters by a date or an id, a ${range} can` : "";
    return doubt(
      "no_end_signal",
      `it stops at exactly ${end}, which may be a cap. Reading it again cannot tell${advice}`,
    );
  },
};
