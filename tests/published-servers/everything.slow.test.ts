import { catalogPages, collect } from "@mcp-pagination/collector";
import { expect, it, onTestFinished } from "vitest";
import { connect, mockUpstream } from "./launch.js";

it("reads the catalogs of server-everything", { timeout: 60_000 }, async () => {
  const mock = await mockUpstream(() => [404, {}]);
  const program = "@modelcontextprotocol/server-everything/dist/index.js";
  const client = await connect(mock.command(program, ["stdio"]));
  onTestFinished(() => client.close().finally(mock.close));

  const { items, outcome } = await collect(catalogPages(client, "resources"));
  expect(outcome).toMatchObject({ state: "complete", items: 100, pages: 10 });
  expect(items.at(-1)?.uri).toBe("test://static/resource/100");
  for (const list of ["tools", "templates", "prompts"] as const) {
    const { outcome } = await collect(catalogPages(client, list));
    expect(outcome).toMatchObject({ state: "complete", pages: 1 });
    expect(outcome.items).toBeGreaterThan(0);
  }

  await client.close();
  const closed = await collect(catalogPages(client, "resources"));
  expect(closed.outcome).toMatchObject({ state: "failed", reason: "network", retries: 0 });
});
