// The token is the last item's time, and asks for what is later. An item of the same time that did not fit
// on the page would be skipped unseen. So the time of the item before the last is sent, and pages overlap.
import { isRecord } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Token } from "../pages.js";
import type { Reply } from "../reply.js";
import * as stored from "../stored.js";
import { endOf, orIssued, type Stepper } from "./stepper.js";

const State = z.object({
  token: z.optional(stored.token),
  /** Where `token` is our own: the server's, and the item that is to come again. */
  issued: z.optional(stored.token),
  tail: stored.text,
});

/** A date, or a count of seconds or their fractions since 1970. */
const isTime = (value: unknown): value is Token =>
  /^(?:string|number)$/.test(typeof value) &&
  /^(?:\d{4}-\d\d-\d\d[\d:.+TZ -]*|1\d{9}(?:\d{3}|\d{6}|\.\d+)?)$/.test(String(value));

function earlierTime({ page: { next }, sent, key = [] }: Reply): Token | undefined {
  const [before, last] = sent.slice(-2);
  // With fewer items, a page would gain only one.
  if (sent.length < 3 || !isTime(next) || !isRecord(before) || !isRecord(last)) return undefined;
  const fields = Object.keys(last).filter((field) => String(last[field]) === String(next));
  // Two fields of one value do not show which is meant, and no other item shares a key.
  const times = new Set(fields.map((field) => before[field]));
  if (times.size !== 1 || (key.length === 1 && fields.includes(key[0] ?? ""))) return undefined;
  const [time] = times;
  if (!isTime(time) || String(time) === String(next)) return undefined;
  return typeof next === "string" ? String(time) : Number(time);
}

export const byTime: Stepper<z.infer<typeof State>> = {
  name: "time",
  stored: State,
  request: ({ token }) => ({ requests: [{ token }] }),

  start({ request, page, key }, { overlap }) {
    const isOwn = page.numbering ?? page.coverage ?? page.byOffset;
    return overlap && key && !isOwn && (isTime(page.next) || isTime(request.token))
      ? {}
      : undefined;
  },

  step({ tail }, reply) {
    const { page, sent } = reply;
    const { next } = page;
    const rows = tail && reply.mark(0) === tail ? [...sent.keys()].slice(1) : undefined;
    if (next === undefined) return { state: {}, rows, end: endOf(page) };
    const own = earlierTime(reply);
    if (own === undefined) return { state: { token: next }, rows };
    return { state: { token: own, issued: next, tail: reply.mark(sent.length - 1) }, rows };
  },

  refused: orIssued,
};
