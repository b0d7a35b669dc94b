import { describe, expect, it, onTestFinished } from "vitest";
import { pagesOf } from "../catalogs/connect.js";
import { code } from "./harness.js";
import { clients, connect, exercise } from "./sdk-clients.js";
import { listen } from "./sdk-fixture.js";

describe.each([1, 2])("a %i.x server", (generation) => {
  describe.each(Object.entries(clients))("and the %s client", (_, kit) => {
    it.each([3, 4])("over HTTP, with zod %i", async (zod) => {
      const { url, close } = await listen(generation, zod);
      onTestFinished(close);
      const as = (user) =>
        connect(kit, new kit.Http(url, { requestInit: { headers: { "x-user": user } } }));
      const continuation = await exercise(await as("u1"), zod);
      const stolen = await (await as("u2")).callTool({ name: "rows", arguments: { continuation } });
      expect(code(stolen.structuredContent)).toBe("invalid_continuation");
    });
  });
});

it("makes a list's cache hints private, and no longer than its cursor lives", async () => {
  const { url, close } = await listen(2, 4);
  onTestFinished(close);
  const kit = clients["2.x, negotiating"];
  const client = await connect(
    kit,
    new kit.Http(url, { requestInit: { headers: { "x-user": "u1" } } }),
  );
  const pages = await pagesOf(client, "resources/list");
  expect(pages.map(({ cacheScope }) => cacheScope)).toEqual(["private", "private", "private"]);
  expect(pages[0].ttlMs).toBe(3_600_000);
});
