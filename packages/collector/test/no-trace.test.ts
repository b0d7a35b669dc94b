// Losses that no reader can notice. Each lossy server is set beside an honest one, which gives the same
// answer to every request of the walk, and to any one more.
import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { collect, toolPages, type Profile } from "../src/index.js";
import { rows, text } from "./support/scripts.js";

type Row = { id: number };
type Ask = { at?: number | string; size: number };

interface Server {
  /** Its rows at the call of this number, from 0. */
  readonly data: (call: number) => Row[];
  readonly answer: (data: Row[], ask: Ask) => unknown;
}

const size = { argument: "size", default: 10 };
const BY_OFFSET: Profile = {
  items: "rows",
  key: "id",
  step: { by: "offset", argument: "at" },
  size,
};
const BY_TOKEN: Profile = { ...BY_OFFSET, step: { by: "token", argument: "at", next: "next" } };
const NO_SIZE: Profile = { ...BY_TOKEN, size: null };

const ids = (...some: number[]) => some.map((id) => ({ id }));
const without = (all: Row[], ...lost: number[]) => all.filter(({ id }) => !lost.includes(id));
const byOffset = (all: Row[], { at = 0, size }: Ask) => ({ rows: all.slice(+at, +at + size) });

/** Tokens that show nothing of the number for which they stand. */
const TOKENS = rows(0, 40).map(({ id }) => `z${createHash("sha1").update(`${id}`).digest("hex")}`);

/** Pages of at most 10 from the id that the token stands for. `skips` says which such ids it leaves out. */
const byToken =
  (skips: (id: number) => boolean = () => false, most: (asked: number) => number = () => 10) =>
  (all: Row[], { at, size }: Ask) => {
    const from = at === undefined ? 0 : TOKENS.indexOf(String(at));
    if (from < 0) return { error: "Unknown token" };
    const rest = all.filter(({ id }) => id > from || (id === from && !(from > 0 && skips(id))));
    const next = rest[most(size)];
    return { rows: rest.slice(0, most(size)), next: next ? TOKENS[next.id] : null };
  };
const sized = (asked: number) => Math.min(asked, 10);

const SIZES = [1, 2, 5, 9, 10, 11, 100];
const OFFSETS = rows(0, 300).map(({ id }) => id);

interface Case {
  readonly profile: Profile;
  readonly lossy: Server;
  readonly honest: Server;
  readonly options?: object;
}

const still = (all: Row[], answer: Server["answer"]): Server => ({ data: () => all, answer });
const moved = [...rows(1, 8), ...ids(10, 8, 9), ...rows(11, 25)];

/** The honest server's tokens have other numbers, where a test needs the two to spell theirs alike. */
const renumbered =
  (answer: Server["answer"], own: Record<number, number>): Server["answer"] =>
  (all, { at, size }) => {
    const pairs = Object.entries(own).map(([shown, meant]) => [TOKENS[+shown], TOKENS[meant]]);
    const page = answer(all, { at: pairs.find(([shown]) => shown === at)?.[1] ?? at, size }) as {
      next?: string;
    };
    return { ...page, next: pairs.find(([, meant]) => meant === page.next)?.[0] ?? page.next };
  };

const CASES: Record<string, Case> = {
  "a silent cap at no round number": {
    profile: BY_OFFSET,
    lossy: still(rows(0, 90), (all, ask) => byOffset(all.slice(0, 37), ask)),
    honest: still(rows(0, 37), byOffset),
  },
  "a row that the server or its database leaves out": {
    profile: BY_OFFSET,
    lossy: still(rows(0, 25), (all, ask) => byOffset(without(all, 14), ask)),
    honest: still(without(rows(0, 25), 14), byOffset),
  },
  // On the honest server, row 10 is new, and was put in behind the reader.
  "two neighbours that move together": {
    profile: BY_OFFSET,
    lossy: { data: (call) => (call === 0 ? rows(0, 25) : moved), answer: byOffset },
    honest: { data: (call) => (call === 0 ? without(rows(0, 25), 10) : moved), answer: byOffset },
  },
  // Row 0 goes after each first page, and is back for the next. On the honest server, row 10 is put in
  // behind the reader of the second pass.
  "a change that is undone between two passes": {
    profile: BY_OFFSET,
    options: { overlap: false, confirm: true },
    lossy: {
      data: (call) => rows(call === 0 || call === 4 || call > 7 ? 0 : 1, 25),
      answer: byOffset,
    },
    honest: {
      data: (call) => (call < 8 ? without(rows(0, 25), 10) : rows(0, 25)),
      answer: byOffset,
    },
  },
  // Row 0 goes after page 1. On the honest server, row 10 is put in behind the reader.
  "a token that hides an offset": {
    profile: NO_SIZE,
    lossy: {
      data: (call) => rows(Number(call > 0), 18),
      answer: (all, { at }) =>
        at === undefined
          ? { rows: all.slice(0, 10), next: TOKENS[11] }
          : { rows: all.slice(10), next: null },
    },
    honest: {
      data: (call) => (call === 0 ? without(rows(0, 18), 10) : rows(1, 18)),
      answer: byToken(),
    },
  },
  "a token that skips a row where no size can be set": {
    profile: NO_SIZE,
    lossy: still(
      rows(0, 25),
      byToken(() => true),
    ),
    honest: still(without(rows(0, 25), 10, 21), renumbered(byToken(), { 10: 11, 21: 22 })),
  },
  // The walk reads across the first joint. It takes two more requests to read across the third.
  "a token that skips a row at one joint only": {
    profile: BY_TOKEN,
    lossy: still(
      rows(0, 38),
      byToken((id) => id === 30, sized),
    ),
    honest: still(without(rows(0, 38), 30), renumbered(byToken(undefined, sized), { 30: 31 })),
  },
  // Neither takes a size. The lossy server trims 10 rows to 8, and the honest one means "more follows".
  "a page that is trimmed where no size can be set": {
    profile: { ...NO_SIZE, more: "truncated" },
    lossy: still(rows(0, 25), (all, ask) => {
      const { rows: fetched = [], next } = byToken()(all, ask);
      return { rows: fetched.slice(0, 8), next, truncated: fetched.length > 8 };
    }),
    honest: still(without(rows(0, 25), 8, 9, 18, 19), (all, ask) => {
      const page = byToken(undefined, () => 8)(all, ask);
      return { ...page, truncated: page.next !== null };
    }),
  },
  // From the first token on, the lossy server answers each failure of its upstream with an empty page.
  "a failure that is always sent as an empty last page": {
    profile: NO_SIZE,
    lossy: still(rows(0, 25), (all, ask) =>
      ask.at === undefined ? byToken()(all, ask) : { rows: [], next: null },
    ),
    honest: still(rows(0, 10), (all, { at }) =>
      at === undefined ? { rows: all, next: TOKENS[10] } : { rows: [], next: null },
    ),
  },
};

/** Walks the server. It gives every answer, and the rows that stood throughout and never came. */
async function walked({ data, answer }: Server, { profile, options }: Case) {
  const answers: unknown[] = [];
  const call = async ({ arguments: ask }) =>
    text(answers[answers.push(answer(data(answers.length), ask)) - 1]);
  const { items, outcome } = await collect(toolPages<Row>(call, "t", {}, { profile }), options);
  const lost = answers.reduce<Row[]>(
    (left, _, at) => left.filter(({ id }) => data(at).some((row) => row.id === id)),
    without(data(0), ...items.map(({ id }) => id)),
  );
  // One more request may ask for any offset, or send any token that was given, at any size.
  const given = TOKENS.filter((token) => JSON.stringify(answers).includes(token));
  const further = (profile.step?.by === "offset" ? OFFSETS : [undefined, ...given]).flatMap((at) =>
    SIZES.map((size) => answer(data(answers.length), { at, size })),
  );
  return { lost, seen: { state: outcome.state, answers, further } };
}

async function compared(each: Case) {
  const [lossy, honest] = [await walked(each.lossy, each), await walked(each.honest, each)];
  expect(lossy.seen.state).toBe("complete");
  expect(lossy.lost).not.toEqual([]);
  expect(honest.lost).toEqual([]);
  expect(lossy.seen.answers).toEqual(honest.seen.answers);
  return { lossy: lossy.seen.further, honest: honest.seen.further };
}

it.each(Object.entries(CASES))("%s answers like an honest server", async (_, each) => {
  const { lossy, honest } = await compared(each);
  expect(lossy).toEqual(honest);
});

// Rows from 25 on are filtered out after paging, up to a last one. A request that is aimed at that row
// finds it, but whichever request is made, the row may lie beyond it.
it.each([
  [250, false],
  [400, true],
])("a row behind filtered ones, at %i, escapes the same requests: %s", async (at, escapes) => {
  const { lossy, honest } = await compared({
    profile: BY_OFFSET,
    lossy: still([...rows(0, 25), { id: at }], (_, ask) => ({
      rows: byOffset(rows(0, at + 1), ask).rows.filter(({ id }) => id < 25 || id === at),
    })),
    honest: still(rows(0, 25), byOffset),
  });
  expect(JSON.stringify(lossy) === JSON.stringify(honest)).toBe(escapes);
});
