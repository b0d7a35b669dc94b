import { expect, it, onTestFinished } from "vitest";
import { prepare } from "../published-servers/servers.js";
import { connect, proxied } from "./clients.js";

const sql = "select id % 2 odd, count(*) n from items group by 1 order by 1";
const COUNTS = [
  { odd: 0, n: 126 },
  { odd: 1, n: 127 },
];

it.each(["gitlab", "github", "slack"] as const)(
  "counts what %s lists with no flags, and is not complete after an error on page 3",
  async (name) => {
    const { command, tool, args, upstream, reset, close } = await prepare(name);
    onTestFinished(close);
    const { json } = await connect("v1", proxied(command));
    const collect = () => json(tool, { ...args, all_pages_sql: sql });
    const whole = {
      outcome: { state: "complete" },
      rows: 253,
      result: { outcome: { state: "complete" }, rows: COUNTS },
    };
    expect(await collect()).toMatchObject(whole);

    upstream.fault = { status: 403, times: Infinity };
    const { outcome, table, rows, result } = await collect();
    expect([outcome.state, result.outcome.state]).toEqual(["failed", "failed"]);
    expect(rows).toBeGreaterThan(60);

    reset();
    expect(await json("collect_all", { resume: table, sql })).toMatchObject({
      rows: 253,
      result: { rows: COUNTS },
    });
  },
  300_000,
);
