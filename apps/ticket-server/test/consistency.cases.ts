import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openDatabase } from "../src/database/open.js";
import { sql } from "../src/database/sql.js";
import { removeTickets, saveTickets } from "../src/tickets/save.js";
import { engines, scratchDatabase } from "./support/databases.js";
import { inProcess } from "./support/in-process.js";
import { call, finish, ids, search, searchAll } from "./support/processes.js";
import { MODES, openTickets } from "./support/sample.js";

const TIED = "2025-01-06T09:00:00.000Z";
const ticket = (id: string, rest = {}) => ({
  ...openTickets[0],
  id,
  status: "Open",
  createdAt: TIED,
  ...rest,
});
const START = [..."abcdef"]
  .map((id) => ticket(id))
  .concat(ticket("z", { status: "Closed", open: false }));
const later = () => new Date(Date.now() + 1000).toISOString();
const close = (db) =>
  db.run(sql`update support_tickets set status = 'Closed', closed_at = ${later()} where id = 'e'`);

// All six tickets tie, and each change comes after a first page of a and b. A capital letter is a
// ticket delivered as closed, and "-1" an `unavailable` gap of one.
const EXPECTED = [
  { change: "nothing", gives: ["abcdef", "abcdef", "abcdef"], make: async () => {} },
  {
    change: "a new ticket",
    gives: ["abcdef", "abcdef", "abcdef"],
    make: (db) => saveTickets(db, "main", [ticket("n", { createdAt: later() })]),
  },
  {
    change: "a late commit ahead",
    gives: ["abcdefn", "abcdef", "abcdef"],
    make: (db) => saveTickets(db, "main", [ticket("n")]),
  },
  {
    change: "a late commit behind",
    gives: ["abcdef", "abcdef", "abcdef"],
    make: (db) => saveTickets(db, "main", [ticket("0")]),
  },
  {
    change: "a deletion ahead",
    gives: ["abcdf", "abcdf-1", "abcdf-1"],
    make: (db) => db.run(sql`delete from support_tickets where id = 'e'`),
  },
  {
    change: "deleting the last one read",
    gives: ["abcdef", "abcdef", "abcdef"],
    make: (db) => db.run(sql`delete from support_tickets where id = 'b'`),
  },
  { change: "a closing", gives: ["abcdEf", "abcdEf", "abcdef"], make: close },
  {
    change: "a closing, filtered by status",
    gives: ["abcdf", "abcdEf", "abcdef"],
    make: close,
    statuses: ["open"],
  },
];
const cases = EXPECTED.flatMap((row) =>
  MODES.map((consistency, at) => ({ ...row, consistency, gives: row.gives[at] })),
);

for (const { engine, base } of engines) {
  describe.skipIf(!base)(engine, () => {
    let scratch, db, client;
    const reset = (tickets) =>
      db.write(async (session) => {
        await removeTickets(session, "main");
        await saveTickets(session, "main", tickets);
      });

    beforeAll(async () => {
      scratch = await scratchDatabase(base);
      client = await inProcess({}, { DATABASE_URL: scratch.url });
      db = await openDatabase(scratch.url);
    });
    afterAll(async () => {
      await client?.close();
      await db?.close();
      await scratch.drop();
    });

    test.each(MODES)("%s walks the generated set, whole and by project", async (consistency) => {
      expect((await searchAll(client, { consistency })).items).toEqual(openTickets);
      const { items } = await searchAll(client, {
        consistency,
        projects: ["BILLING", "mobile"],
        label: "Customer",
      });
      const wanted = (t) =>
        ["billing", "mobile"].includes(t.project) && t.labels.includes("customer");
      expect(items).toEqual(openTickets.filter(wanted));
    });

    test.each(cases)(
      "$consistency with $change gives $gives",
      async ({ consistency, statuses, make, gives }) => {
        await reset(START);
        const args = { consistency, statuses, pageSize: 2 };
        const first = await search(client, args);
        await make(db);
        const { items, coverage } = await finish(client, args, first);

        const letters = items.map(({ id, open }) => (open ? id : id.toUpperCase()));
        const gaps = (coverage.gaps ?? []).map(
          ({ reason, count }) => reason === "unavailable" && `-${count}`,
        );
        expect([...letters, ...gaps].join("")).toBe(gives);
        expect(coverage.state).toBe(gaps.length > 0 ? "partial" : "complete");
      },
    );

    test("title and assignee match in any case, and nothing in them is a wildcard", async () => {
      const rows = [
        ["a", "100% ÉCHEC of sign_in", "Zoë_1"],
        ["b", "1000 e\u0301chec of sign-in", "ZOË_1"],
        ["c", "echec in C:\\temp? $1 'ΟΔΟΣ' 🎫", "Zoe-1"],
        ["d", "Straße", null],
      ];
      await reset(rows.map(([id, title, assignee]) => ticket(id, { title, assignee })));
      const titles = {
        "%": "a",
        "0%": "a",
        n_i: "a",
        échec: "ab",
        ECHEC: "c",
        "\\": "c",
        "? $1 '": "c",
        οδος: "c",
        "🎫": "c",
        "🎉": "",
        STRAßE: "d",
      };
      const filters = [
        ...Object.entries(titles).map(([title, gives]) => [{ title }, gives]),
        [{ assignee: "zoë_1" }, "ab"],
        [{ assignee: "Unassigned" }, "d"],
        [{ assignee: "zoe-1", title: "sign" }, ""],
      ];
      for (const [filter, gives] of filters) {
        const { items, coverage } = await searchAll(client, { ...filter, pageSize: 1 });
        expect([filter, ids(items).join(""), coverage.state]).toEqual([filter, gives, "complete"]);
        expect((await call(client, "ticket_summary", filter)).count).toBe(gives.length);
      }
      for (const filter of [{ assignee: "zo%" }, { assignee: "zoe_1" }, { title: "a\0" }]) {
        expect((await search(client, filter)).coverage.error.code).toBe("invalid_arguments");
      }
    });

    test("names match in any case, while ids stay exact and text stays text", async () => {
      const title = "'; drop table support_tickets; -- ? $1 \\ 🎫";
      await reset([
        ticket("A", { status: "Geöffnet", title }),
        ticket("a", { status: "GEÖFFNET" }),
      ]);
      const { items } = await searchAll(client, { statuses: ["geöffnet"], pageSize: 1 });
      expect(ids(items)).toEqual(["A", "a"]);
      expect(items[0].title).toBe(title);
    });
  });
}
