// Losses that no reader can notice. Each lossy server is set beside an honest one, which gives the same
// answer to every request of the walk, and to any one more.
import { expect, it } from "vitest";
import { collect, toolPages, type Profile } from "../src/index.js";
import { rows, text } from "./support/scripts.js";

type Ask = { at?: number; size: number };
/** Answers the call of this number, from 0. */
type Server = (ask: Ask, call: number) => unknown;

const size = { argument: "size", default: 10 };
const BY_OFFSET: Profile = {
  items: "rows",
  key: "id",
  step: { by: "offset", argument: "at" },
  size,
};
const BY_TOKEN: Profile = {
  ...BY_OFFSET,
  step: { by: "token", argument: "at", next: "next", byOffset: false },
};

const ids = (...some: number[]) => some.map((id) => ({ id }));
const without = (all: { id: number }[], lost: number) => all.filter(({ id }) => id !== lost);
const byOffset = (all: unknown[], { at = 0, size }: Ask) => ({ rows: all.slice(at, at + size) });

/** Its token is 5000 plus the last id. */
function byKey(all: { id: number }[], { at = 0, size }: Ask) {
  const rest = all.filter(({ id }) => id + 5000 > at);
  return { rows: rest.slice(0, size), next: rest.length > size ? rest[size - 1]!.id + 5000 : null };
}

const everyAsk = (tokens: (number | undefined)[]) =>
  tokens.flatMap((at) => [1, 2, 5, 9, 10, 11, 100].map((size): Ask => ({ at, size })));
const OFFSETS = everyAsk(rows(0, 300).map(({ id }) => id));

const moved = [...rows(1, 8), ...ids(10, 8, 9), ...rows(11, 25)];
const offsets = new Map<number, number>();
const spaced = rows(0, 25).map(({ id }) => ({ id: id * 2 }));

interface Case {
  readonly profile: Profile;
  readonly lossy: Server;
  readonly honest: Server;
  /** A row that the lossy server held in place throughout. */
  readonly lost: number;
  /** The requests that could be made next. */
  readonly more: Ask[];
  readonly options?: object;
}

const CASES: Record<string, Case> = {
  "a silent cap at no round number": {
    profile: BY_OFFSET,
    lossy: ({ at = 0, size }) => ({ rows: rows(0, 90).slice(at, Math.min(37, at + size)) }),
    honest: (ask) => byOffset(rows(0, 37), ask),
    lost: 37,
    more: OFFSETS,
  },
  "a row that the server or its database leaves out": {
    profile: BY_TOKEN,
    lossy: (ask) => byKey(without(rows(0, 25), 14), ask),
    honest: (ask) => byKey([...rows(0, 14), ...rows(15, 25)], ask),
    lost: 14,
    more: everyAsk([undefined, ...rows(5000, 5030).map(({ id }) => id)]),
  },
  // On the honest server, row 10 is new, and was put in behind the reader.
  "two neighbours that move together": {
    profile: BY_OFFSET,
    lossy: (ask, call) => byOffset(call === 0 ? rows(0, 25) : moved, ask),
    honest: (ask, call) => byOffset(call === 0 ? without(rows(0, 25), 10) : moved, ask),
    lost: 10,
    more: OFFSETS,
  },
  // Row 0 goes after each first page, and is back for the next. On the honest server, row 10 is put in
  // behind the reader of the second pass.
  "a change that is undone between two passes": {
    profile: BY_OFFSET,
    options: { overlap: false, confirm: true },
    lossy: (ask, call) => byOffset(rows(call === 0 || call === 4 || call > 7 ? 0 : 1, 25), ask),
    honest: (ask, call) => byOffset(call < 8 ? without(rows(0, 25), 10) : rows(0, 25), ask),
    lost: 10,
    more: OFFSETS,
  },
  // The lossy server keeps an offset under each token, and row 0 goes after page 1. On the honest one, row
  // 20 is put in behind the reader.
  "a token that hides an offset": {
    profile: { ...BY_TOKEN, size: null },
    lossy({ at }, call) {
      const size = 10;
      const all = spaced.slice(Number(call > 0));
      const [start, end] =
        at === undefined ? [0, size] : [offsets.get(at)!, offsets.get(at)! + size];
      const next = end < all.length ? all[end - 1]!.id + 5000 : null;
      if (next) offsets.set(next, end);
      return { rows: all.slice(start, end), next };
    },
    honest: (ask, call) =>
      byKey(call < 2 ? without(spaced, 20) : spaced.slice(1), { ...ask, size: 10 }),
    lost: 20,
    more: everyAsk([undefined, 5040]),
  },
  // Rows 25 to 399 are filtered out after paging. Only a request aimed past them all would differ.
  "more than a page filtered out with no flag": {
    profile: BY_OFFSET,
    lossy: (ask) => ({
      rows: (byOffset(rows(0, 410), ask).rows as { id: number }[]).filter(
        ({ id }) => id < 25 || id >= 400,
      ),
    }),
    honest: (ask) => byOffset(rows(0, 25), ask),
    lost: 400,
    more: OFFSETS,
  },
  // Neither takes a size. The lossy server trims 10 rows to 8, and the honest one means "more follows".
  "a page that is trimmed where no size can be set": {
    profile: { ...BY_TOKEN, size: null, more: "truncated" },
    lossy({ at = 5000 }) {
      const fetched = rows(0, 25)
        .slice((at - 5000) * 10)
        .slice(0, 10);
      const truncated = fetched.length > 8;
      return { rows: fetched.slice(0, 8), truncated, next: truncated ? at + 1 : null };
    },
    honest({ at = 5000 }) {
      const rest = [...rows(0, 8), ...rows(10, 18), ...rows(20, 25)].slice((at - 5000) * 8);
      const truncated = rest.length > 8;
      return { rows: rest.slice(0, 8), truncated, next: truncated ? at + 1 : null };
    },
    lost: 8,
    more: everyAsk([undefined, 5001, 5002, 5003]),
  },
};

/** Walks the server, and gives its answers: to the walk, and then to each request that could follow. */
async function answersOf(server: Server, { profile, options, more }: Case) {
  const answers: unknown[] = [];
  const call = async ({ arguments: ask }) =>
    text(answers[answers.push(server(ask, answers.length)) - 1]);
  const { items, outcome } = await collect(toolPages(call, "t", {}, { profile }), options);
  return {
    items,
    state: outcome.state,
    answers,
    further: more.map((ask) => server(ask, answers.length)),
  };
}

it.each(Object.entries(CASES))("%s answers like an honest server", async (_, each) => {
  const lossy = await answersOf(each.lossy, each);
  expect(lossy.state).toBe("complete");
  expect(lossy.items).not.toContainEqual({ id: each.lost });
  expect(lossy).toEqual(await answersOf(each.honest, each));
});
