import { randomOf, type Random } from "./random.js";
import type { Api, Scenario } from "./scenario.js";

/** What a scenario may have beyond its way of paging. Each is drawn from a real server or use. */
export type Quirk =
  /** A scroll id: the token never changes, and the server moves on with each request. */
  | "constant token"
  /** `next_offset` is one too high. */
  | "jumping token"
  /** Single rows are filtered out after paging, and `has_more` is computed from what is left. */
  | "filtered flag"
  /** One page's worth of rows is filtered out after paging, and no flag says that more follows. */
  | "empty window"
  /** The list stops early, and the last answer says so in a field of its own. */
  | "admitted cap"
  /** An answer now and then lacks a row, and says so in a field of its own. */
  | "admitted loss"
  /** Every answer has fields that look like signs of loss, and are none. */
  | "healthy noise"
  /** The profile that one walk detected is given to the next. */
  | "profile passed back"
  /** The list is read by ranges of a field. */
  | "range";

const PLAIN = { thin: "no", cap: undefined, lie: undefined, pastEnd: "empty" } as const;
const honest = ({ flag }: Api): Api["flag"] => (flag === "none" ? "none" : "true");

/** What each quirk changes in an API, or undefined where it cannot arise. */
const CHANGES: Record<Quirk, (api: Api, random: Random) => Partial<Api> | undefined> = {
  "constant token": ({ paging }) => (paging === "token" ? PLAIN : undefined),
  "jumping token": ({ paging }) => (paging === "link" ? PLAIN : undefined),
  "filtered flag": ({ paging, size, most }) =>
    (paging === "page" || paging === "offset") && most === size && most >= 10
      ? { ...PLAIN, thin: "scattered", flag: "as asked", total: "none" }
      : undefined,
  "empty window": ({ paging, size, most }) =>
    (paging === "page" || paging === "offset") && most === size && most >= 10
      ? { ...PLAIN, thin: "window", flag: "none", total: "none" }
      : undefined,
  "admitted cap": (api, random) =>
    api.paging === "key"
      ? undefined
      : { ...PLAIN, flag: honest(api), total: "none", cap: api.most * random.between(2, 5) },
  "admitted loss": (api) => ({ ...PLAIN, flag: honest(api), total: "none" }),
  "healthy noise": () => ({}),
  "profile passed back": () => ({}),
  range: (api, random) =>
    api.paging === "key" || api.most < 10
      ? undefined
      : { ...PLAIN, flag: honest(api), cap: api.most * random.between(2, 4) },
};

/** One in three scenarios of another's tool draws a quirk, from a stream of its own. */
export function withQuirk(scenario: Scenario): Scenario {
  const random = randomOf(scenario.seed, "quirk");
  if (scenario.tool === "ours" || !random.chance(1 / 3)) return scenario;
  const quirk = random.pick(Object.keys(CHANGES) as Quirk[]);
  const changes = CHANGES[quirk](scenario.api, random);
  if (!changes) return scenario;
  const api = { ...scenario.api, ...changes };
  if (quirk === "profile passed back") {
    return scenario.tool === "detected" ? { ...scenario, quirk } : scenario;
  }
  // Only a profile can tell a range of its cap.
  if (quirk === "range") return { ...scenario, quirk, api, tool: "profile", keyed: true };
  return { ...scenario, quirk, api };
}

const SIGNS_OF_A_CAP = [
  { truncated: true },
  { meta: { resultsLimited: true } },
  { remainingCount: 3 },
  { warnings: ["Results were truncated."] },
];
const SIGNS_OF_A_LOSS = [
  { _shards: { total: 2, failed: 1 } },
  { timed_out: true },
  { meta: { partial: true } },
  { warnings: ["partial response: a store did not answer"] },
];
const NOISE = {
  _shards: { total: 2, skipped: 1, failed: 0 },
  timed_out: false,
  rateLimit: { limit: 5000, remaining: 4999 },
  warnings: [],
};

/** The fields beside an answer's rows. A server always words its signs in one way. */
export function besideRows(
  { quirk, seed }: Scenario,
  answer: { readonly capped: boolean; readonly lossy: boolean },
): object | undefined {
  if (quirk === "healthy noise") return NOISE;
  if (quirk === "admitted cap" && answer.capped) return SIGNS_OF_A_CAP[seed % 4];
  return answer.lossy ? SIGNS_OF_A_LOSS[seed % 4] : undefined;
}
