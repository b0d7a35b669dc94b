// Pins how the official clients page. A failure here after an upgrade means that paging changed.
import { createStand } from "@mcp-pagination/testkit";
import { describe, expect, it } from "vitest";
import { connect } from "./connect.js";

async function listed(generation, options, clientOptions?) {
  const stand = createStand(options);
  const client = await connect(stand.transport(), generation, clientOptions);
  const { tools, nextCursor } = await client.listTools();
  const requests = stand.requests.filter(({ method }) => method === "tools/list").length;
  return { count: tools.length, more: nextCursor !== undefined, requests };
}

describe("the v1 client", () => {
  const faults = ["loop", "empty-page", "empty-cursor", "duplicate-page", "cut-off"];
  it.each([undefined, ...faults])(
    "reads one page and no more, with the fault %s",
    async (fault) => {
      expect(await listed("v1", { faults: fault && [fault] })).toEqual({
        count: 10,
        more: true,
        requests: 1,
      });
    },
  );
});

describe("the v2 client", () => {
  const whole = { count: 45, more: false };

  it.each([undefined, { versionNegotiation: { mode: "auto" } }])(
    "gathers every page, with the options %j",
    async (options) => {
      expect(await listed("v2", {}, options)).toEqual({ ...whole, requests: 5 });
    },
  );

  it.each(["empty-page", "empty-cursor"])("reads past %s", async (fault) => {
    expect(await listed("v2", { faults: [fault] })).toMatchObject(whole);
  });

  it("reads 64 pages and throws at 65", async () => {
    expect(await listed("v2", { pageSize: 1, sizes: { tools: 64 } })).toMatchObject({ count: 64 });
    await expect(listed("v2", { pageSize: 1, sizes: { tools: 65 } })).rejects.toThrow(/64/);
  });

  it.each([
    ["loop", 20],
    ["dropped-cursor", 10],
    ["empty-cursor-loop", 10],
  ])("returns a list stuck by %s as if it were whole", async (fault, count) => {
    expect(await listed("v2", { faults: [fault] })).toMatchObject({ count, more: false });
  });

  it("keeps the entries of a duplicate page twice", async () => {
    expect(await listed("v2", { faults: ["duplicate-page"] })).toMatchObject({ count: 55 });
  });

  it.each([
    ["expiry-once", /cursor/],
    ["cut-off", /closed/],
  ])("throws away what it has read on %s", async (fault, message) => {
    await expect(listed("v2", { faults: [fault] })).rejects.toThrow(message);
  });
});

it.each(["v1", "v2"])("the %s client rejects a null cursor", async (generation) => {
  const options = { sizes: { tools: 3 }, faults: ["null-cursor"] };
  await expect(listed(generation, options)).rejects.toThrow(/nextCursor/);
});
