import { catalogPages, collect, toolPages } from "@mcp-pagination/collector";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { root } from "../support/programs.js";

let workerd: Miniflare;

beforeAll(async () => {
  // An import of a `node:` module fails this build.
  const { outputFiles } = await build({
    entryPoints: [`${root}tests/runtimes/worker.ts`],
    tsconfig: `${root}tsconfig.json`,
    conditions: ["workerd"],
    platform: "browser",
    format: "esm",
    bundle: true,
    write: false,
  });
  workerd = new Miniflare({
    modules: [{ type: "ESModule", path: "worker.js", contents: outputFiles[0].text }],
    compatibilityDate: "2026-04-01",
    host: "127.0.0.1",
    cf: false,
  });
  await workerd.ready;
});
afterAll(() => workerd?.dispose());

it("has neither Buffer nor process", async () => {
  expect(await (await fetch(await workerd.ready)).json()).toEqual(["undefined", "undefined"]);
});

it.each(["/handles", "/sealed"])("serves whole walks at %s", async (path) => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(path, await workerd.ready)));
  onTestFinished(() => client.close());
  const tools = ["live", "snapshot", "text"].map((name) =>
    toolPages(client, name, {}, { pageSize: 100 }),
  );
  for (const pages of [...tools, catalogPages(client, "resources")]) {
    const { items, outcome } = await collect(pages);
    expect(outcome).toMatchObject({ state: "complete", pages: 3 });
    expect(new Set(items.map((item) => JSON.stringify(item))).size).toBe(250);
  }
});
