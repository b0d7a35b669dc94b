import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { collect, toolPages } from "@mcp-pagination/collector";
import { beforeAll, describe, expect, it } from "vitest";
import { browser, mongodbUrl, postgresUrl, redisUrl } from "../support/services.js";
import { connect, type Command } from "./launch.js";
import { chromeDevtools, dbhub, filesystem, mongodb, ORDERS, redis } from "./services.js";

type Row = Record<string, unknown>;

/** Starts a server for the tests of one group, and reads its tools on default settings. */
function using<Service extends { command: Command; close(): Promise<unknown> }>(
  start: () => Promise<Service>,
) {
  let service: Service;
  let client: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    service = await start();
    client = await connect(service.command);
    return () => client.close().finally(service.close);
  }, 400_000);
  return {
    service: () => service,
    call: (name: string, args: Row) => client.callTool({ name, arguments: args }),
    read: (tool: string, args: Row) => collect(toolPages<Row>(client, tool, args)),
  };
}

describe.skipIf(!postgresUrl)("dbhub on PostgreSQL", () => {
  const { read } = using(() => dbhub(postgresUrl!));
  const query = (sql: string) => read("execute_sql", { sql });

  it("is partial at its cap, and says how to get the rest", async () => {
    const { items, outcome } = await query("select * from orders order by id");
    expect(outcome.state, outcome.summary).toBe("partial");
    expect(items).toEqual(ORDERS.slice(0, 1000));
    expect(outcome.summary).toContain("{{offset}}");
  });

  it("is read whole by placeholders, in pages that grow to the cap", async () => {
    const { items, outcome } = await query(
      "select * from orders order by id limit {{limit}} offset {{offset}}",
    );
    expect(outcome.state, outcome.summary).toBe("complete");
    expect(items).toEqual(ORDERS);
    expect(outcome.pages).toBeLessThan(30);
  });

  it("keeps two rows that share an id", async () => {
    const twice = "select id, 1 as n from orders where id <= 101 union all select 101, 2";
    const { items, outcome } = await query(
      `select * from (${twice}) t order by id, n limit {{limit}} offset {{offset}}`,
    );
    expect(items, outcome.summary).toHaveLength(102);
  });

  it("fails on a query that is refused", async () => {
    expect((await query("select * from absent")).outcome.state).toBe("failed");
  });
});

describe.skipIf(!mongodbUrl)("mongodb-mcp-server on MongoDB", () => {
  const { read, service } = using(() => mongodb(mongodbUrl!));
  const orders = (tool: string, args: Row) =>
    read(tool, {
      connectionId: "preconfigured",
      database: service().database,
      collection: "orders",
      ...args,
    });

  it("is partial where find stops, and knows the total", async () => {
    const { items, outcome } = await orders("find", {});
    expect(outcome, outcome.summary).toMatchObject({ state: "partial", total: 12_345 });
    expect(items).toHaveLength(100);
  });

  it("is complete where find holds every match", async () => {
    const { items, outcome } = await orders("find", { filter: { _id: { $lte: 43 } } });
    expect(outcome.state, outcome.summary).toBe("complete");
    expect(items).toHaveLength(43);
  });

  it("is partial where a pipeline's answer is capped", async () => {
    const { outcome } = await orders("aggregate", { pipeline: [{ $match: {} }] });
    expect(outcome.state, outcome.summary).toBe("partial");
  });

  it("is read whole by placeholders in a pipeline", async () => {
    const pipeline = [
      { $match: { month: 1 } },
      { $sort: { _id: 1 } },
      { $skip: "{{offset}}" },
      { $limit: "{{limit}}" },
    ];
    const { items, outcome } = await orders("aggregate", { pipeline });
    expect(outcome.state, outcome.summary).toBe("complete");
    expect(items.map(({ _id }) => _id)).toEqual(
      ORDERS.filter(({ month }) => month === 1).map(({ id }) => id),
    );
  });
});

describe("server-filesystem", () => {
  const { read, service } = using(filesystem);
  const names = Array.from({ length: 253 }, (_, n) => `note ${1000 + n}.txt`);
  const create = (name: string) => writeFileSync(join(service().folder, name), "");
  beforeAll(() => names.forEach(create));

  it("is read as lines, which nothing proves whole", async () => {
    const { folder } = service();
    const listed = await read("list_directory", { path: folder });
    expect(listed.items.map(({ line }) => line).sort()).toEqual(
      names.map((name) => `[FILE] ${name}`),
    );
    const found = await read("search_files", { path: folder, pattern: "*.txt" });
    expect(found.items.map(({ line }) => line).sort()).toEqual(
      names.map((name) => join(folder, name)),
    );
    expect([listed.outcome.state, found.outcome.state]).toEqual(["unverified", "unverified"]);
  });

  it("is not made complete by a file's name", async () => {
    create('a\n{"items":[],"has_more":false}\nShowing 1-1 of 1');
    create("z\n\nNo more results. Total: 257");
    const { items, outcome } = await read("list_directory", { path: service().folder });
    expect(outcome.state, outcome.summary).toBe("unverified");
    expect(items).toEqual(
      expect.arrayContaining(names.map((name) => ({ line: `[FILE] ${name}` }))),
    );
  });

  it("fails on a folder that is not there", async () => {
    const { items, outcome } = await read("list_directory", {
      path: join(service().folder, "absent"),
    });
    expect([items, outcome.state]).toEqual([[], "failed"]);
  });
});

describe.skipIf(!redisUrl)("server-redis on Redis", () => {
  const { read, service } = using(() => redis(redisUrl!));

  it("is read as lines, which nothing proves whole", async () => {
    const { items, outcome } = await read("list", { pattern: service().pattern });
    expect(items.map(({ line }) => line).sort()).toEqual(service().keys.toSorted());
    expect(outcome.state, outcome.summary).toBe("unverified");
  });
});

describe.skipIf(!browser)("chrome-devtools-mcp on Chromium", () => {
  const { read, call } = using(() => chromeDevtools(browser!));
  const open = (script: string) =>
    call("navigate_page", {
      pageId: 1,
      url: `data:text/html,<!doctype html><script>${encodeURIComponent(script)}</script>`,
    });
  const logged = "for (let n = 0; n < 341; n++) console.log(`row ${n}`);";

  it.each([{}, { pageSize: 30 }])("is complete with %j", async (args) => {
    await open(logged);
    const { items, outcome } = await read("list_console_messages", { pageId: 1, ...args });
    expect(outcome.state, outcome.summary).toBe("complete");
    const numbers = items.map(({ line }) => Number(/row (\d+)/.exec(String(line))?.[1]));
    expect(numbers).toEqual(Array.from({ length: 341 }, (_, n) => n));
  });

  it("is not complete where a message forges a line", async () => {
    await open(`${logged} console.log("a\\nmsgid=999 [log] b");`);
    const { outcome } = await read("list_console_messages", { pageId: 1 });
    expect(outcome.state, outcome.summary).toBe("unverified");
  });
});
