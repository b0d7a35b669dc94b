import { afterAll, beforeAll, expect, it } from "vitest";
import { explain, keyset } from "../../src/index.js";
import { onEngines } from "./engines.js";

/** A server's planner needs many rows to prefer an index. SQLite's does not. */
const rowsOn = ({ dialect }) =>
  Number(process.env.COST_ROWS ?? (dialect === "sqlite" ? 4000 : 30_000));
const PAGE = 100;
const desc = (column, nulls?) => ({ column, direction: "desc", nulls });

/** Old rows are closed, new ones open; most have no due day; one project is old and one is rare. */
async function fill({ all, dialect }, ROWS) {
  const share = (part) => Math.floor(ROWS * part);
  const time = { postgres: "timestamptz", mysql: "datetime(6)", sqlite: "text" }[dialect];
  const at = {
    postgres: "to_timestamp(1700000000 + i / 3)",
    mysql: "from_unixtime(1700000000 + i div 3)",
    sqlite: "datetime(1700000000 + i / 3, 'unixepoch')",
  }[dialect];
  const stamp = dialect === "mysql" ? "timestamp null" : time;
  const level = dialect === "mysql" ? "enum('low', 'mid', 'high')" : "varchar(9)";
  await all("create table digits (d int)");
  await all("insert into digits values (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)");
  const places = Array.from({ length: String(ROWS - 1).length }, (_, place) => place);
  await all(`create table t (id integer primary key, created ${time}, stamp ${stamp}, status varchar(9),
    level ${level}, due int, project varchar(9), title varchar(20), price decimal(9, 2))`);
  await all(`insert into t select i, ${at}, ${at},
      case when i < ${share(0.7)} then 'closed' when i < ${share(0.98)} then 'open' else 'new' end,
      case when i % 10 < 7 then 'low' when i % 10 < 9 then 'mid' else 'high' end,
      case when i % 5 < 2 then i % 7 end,
      case when i < ${share(0.6)} then 'old' when i % 20 = 0 then 'rare' else 'young' end, 'Ticket', i / 4
    from (select 1 + ${places.map((n) => `d${n}.d * ${10 ** n}`).join(" + ")} as i
      from ${places.map((n) => `digits d${n}`)}) as n where i <= ${ROWS} order by i`);
  const indexes = [
    "created, id",
    "stamp, id",
    "status, id",
    "level, id",
    "due, id",
    "status desc, created, id",
    "status, due, id",
    "project, created, id",
    "project, price, id",
  ];
  for (const [n, columns] of indexes.entries()) await all(`create index i${n} on t (${columns})`);
  if (dialect === "postgres") await all("create index nulls_first on t (due nulls first, id)");
  await all(`analyze ${dialect === "mysql" ? "table " : ""}t`);
}

/** Gives a function that reads the engine's running count of rows examined. */
async function meterOf({ all, dialect, name, client }) {
  if (dialect === "sqlite") {
    // No driver gives SQLite's counters, so the query calls a function for each row that it visits.
    let visits = 0;
    client.function("visit", (id) => (id === null ? 1 : ++visits));
    return () => visits;
  }
  if (dialect === "postgres") {
    // The counters of a transaction are not flushed, and those of parallel workers are not in them.
    await all("set max_parallel_workers_per_gather = 0");
    await all("begin");
    const sql = `select sum(pg_stat_get_xact_tuples_returned(oid)) as n from pg_class
      where relnamespace = current_schema()::regnamespace`;
    return async () => Number((await all(sql))[0].n);
  }
  // MySQL does not count what a pushed-down condition rejects.
  if (name === "MySQL") await all("set optimizer_switch = 'index_condition_pushdown=off'");
  return async () => {
    const rows = await all("show session status like 'Handler_%'");
    const sum = (pattern) =>
      rows
        .filter((row) => pattern.test(row.Variable_name))
        .reduce((n, row) => n + Number(row.Value), 0);
    return sum(/_read_|icp_attempts/) - sum(/icp_match/);
  };
}

onEngines(
  (engine) => {
    const ROWS = rowsOn(engine);
    let meter;
    const query = {
      sql: `select * from t${engine.dialect === "sqlite" ? " where visit(id)" : ""}`,
    };
    beforeAll(async () => {
      await fill(engine, ROWS);
      meter = await meterOf(engine);
    });
    afterAll(() => engine.dialect === "postgres" && engine.all("commit"));

    async function examinedBy(work) {
      const before = await meter();
      await work();
      return (await meter()) - before;
    }

    async function costliestPage(options) {
      // The count that starts a walk is no part of a page's cost.
      const source = keyset(engine.db, { ...options, total: false });
      const whole = await source.read({ limit: ROWS });
      const last = whole.items.length - 1;
      const depths = [0, 0.01, 0.1, 0.2, 0.3, 0.399, 0.5, 0.599, 0.699, 0.8, 0.9, 0.97, 0.999];
      let most = 0;
      for (const depth of [undefined, ...depths]) {
        const at = depth === undefined ? -1 : Math.floor(last * depth);
        const after = at < 0 ? undefined : whole.positionAfter(at);
        const examined = await examinedBy(async () => {
          const { items } = await source.read({ after, limit: PAGE });
          expect(items).toEqual(whole.items.slice(at + 1, at + 1 + PAGE));
        });
        most = Math.max(most, examined);
      }
      if (process.env.COST_ROWS)
        console.log(engine.name, JSON.stringify([options.orderBy, options.splitBy]), most);
      return most;
    }

    const splitBy = { column: "project", values: ["young", "rare"] };
    it.each([
      ["time", ["created"]],
      ["time, descending", [desc("created")]],
      ["an instant", ["stamp"]],
      ["heavy ties", ["status"]],
      ["heavy ties, descending", [desc("status")]],
      ["labels", ["level"]],
      ["labels, descending", [desc("level")]],
      ["mixed directions", [desc("status"), "created"]],
      ["NULLs last", [{ column: "due", nulls: "last" }]],
      ["NULLs first", [{ column: "due", nulls: "first" }]],
      ["NULLs last, descending", [desc("due", "last")]],
      ["NULLs first, descending", [desc("due", "first")]],
      ["ties and then NULLs", ["status", "due"]],
      ["a decimal, split", ["price"], splitBy],
      ["time, split", ["created"], splitBy],
      ["time, split and descending", [desc("created")], splitBy],
    ])("examines at most 7 pages of rows for %s", async (_, orderBy, splitBy) => {
      const options = { query, orderBy, key: "id", splitBy };
      const most = await costliestPage(options);
      const { verdict, plan } = await explain(engine.db, options);
      // A limit that the docs state: among the last NULLs, MySQL sorts what is left of the table.
      if (engine.name === "MySQL" && orderBy[0].nulls === "last") {
        expect(most, plan).toBeLessThanOrEqual(30 * PAGE);
        return expect(verdict, plan).toBe("scans");
      }
      expect(most, plan).toBeLessThanOrEqual(7 * PAGE * (splitBy?.values.length ?? 1));
      expect(most).toBeGreaterThanOrEqual(PAGE);
      expect(verdict, plan).toBe("seeks");
    });

    it("counts a scan where no index matches, and explain reports it", async () => {
      const options = { query, orderBy: ["title", "due"], key: "id" };
      expect(await costliestPage(options)).toBeGreaterThan(ROWS / 2);
      expect(await explain(engine.db, options)).toMatchObject({
        verdict: "scans",
        summary: expect.stringMatching(/on t \(.title., .due., .id.\)/),
      });
    });

    it.each([[["id"]], [["created", "id"]]])("seeks to look up by %j", async (key) => {
      const source = keyset(engine.db, { query, key });
      const { keys } = await source.readAll({ limit: ROWS, withItems: false });
      const some = keys.filter((_, at) => at % 25 === 0);
      const examined = await examinedBy(async () => {
        expect((await source.lookup({ keys: some })).map(({ id }) => id)).toEqual(
          some.map((parts) => parts.at(-1)),
        );
      });
      expect(examined).toBeLessThanOrEqual(7 * some.length);
    });
  },
  ["PostgreSQL", "MariaDB", "MySQL", "node-sqlite3-wasm"],
);
