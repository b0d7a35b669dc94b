import { readdirSync } from "node:fs";
import { createPager } from "@mcp-pagination/server";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { FastMCP } from "fastmcp";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { info, listOrders } from "../../examples/src/frameworks/orders.js";
import { root } from "../support/programs.js";

const folder = `${root}examples/src/frameworks`;

// Each program runs the checker on its own server, and throws where it is wrong.
it.each(readdirSync(folder).filter((name) => name !== "orders.ts"))(
  "%s passes the checker",
  async (name) => {
    await expect(import(`${folder}/${name}`)).resolves.toBeDefined();
  },
);

describe("fastmcp", () => {
  async function connect(session) {
    const server = new FastMCP(info);
    const options = { ...listOrders, title: "Orders", _meta: { team: "shop" } };
    const pager = createPager({ onEvent() {} });
    const orders = pager.tool(server, "list_orders", options);
    pager.summary(server, "order_summary", orders, { sum: ["total"] });
    const [near, far] = InMemoryTransport.createLinkedPair();
    const client = new Client(info);
    const [served] = await Promise.all([server.connect(far, session), client.connect(near)]);
    onTestFinished(() => served.close());
    return client;
  }
  const coverage = async (client) =>
    (await client.callTool({ name: "list_orders" })).structuredContent.coverage;

  it("serves a caller with no session, and lists the tool's _meta and title", async () => {
    const client = await connect(undefined);
    const [{ _meta, annotations }] = (await client.listTools()).tools;
    expect([_meta, annotations.title]).toEqual([{ team: "shop" }, "Orders"]);
    expect(await coverage(client)).toMatchObject({ state: "partial", delivered: 100 });
  });

  it("serves a summary, with progress", async () => {
    const client = await connect(undefined);
    const onprogress = vi.fn();
    const params = { name: "order_summary", arguments: { sum: "total" } };
    const { structuredContent } = await client.callTool(params, undefined, { onprogress });
    expect(structuredContent).toMatchObject({ exact: true, count: 250, sum: 3245 });
    expect(onprogress).toHaveBeenCalledWith({ progress: 250, total: 250 });
  });

  it("refuses a session where the pager has no identify", async () => {
    expect((await coverage(await connect({ userId: "u1" }))).error.code).toBe("access_denied");
  });

  it("is refused by pager.catalogs, which could not page it", () => {
    const paged = () => createPager().catalogs(new FastMCP(info), { tools: { pageSize: 2 } });
    expect(paged).toThrow(/cannot page the lists of a FastMCP/);
  });
});
