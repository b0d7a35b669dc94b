import { fileURLToPath } from "node:url";
import { check } from "@mcp-pagination/testkit";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { overHttp, overStdio, startHttp } from "../../apps/ticket-server/test/support/processes.js";
import { MODES, openTickets } from "../../apps/ticket-server/test/support/sample.js";

function closing(client) {
  onTestFinished(() => client.close());
  return client;
}

const notPassed = ({ checks }, subject) =>
  checks.filter((made) => made.subject === subject && made.verdict !== "pass");
const troubles = ({ checks }) => checks.filter(({ verdict }) => ["fail", "warn"].includes(verdict));

describe("the ticket server", () => {
  it.each(MODES)("passes over stdio, %s", async (consistency) => {
    const tool = { name: "search_tickets", args: { consistency } };
    const report = await check(closing(await overStdio()), { tool, against: openTickets });
    expect(troubles(report)).toEqual([]);
    expect(notPassed(report, tool.name).map(({ id }) => id)).toEqual(["second-identity"]);
  });

  it("passes over HTTP with two identities and a quota of two walks", async () => {
    const server = await startHttp({ WALKS_PER_SUBJECT: "2" });
    onTestFinished(() => server.stop());
    const client = closing(await overHttp(server.url, "agent-01"));
    const second = closing(await overHttp(server.url, "agent-02"));
    const tool = { name: "search_tickets" };
    const report = await check(client, { tool, second, against: openTickets });
    expect(troubles(report)).toEqual([]);
    expect([...notPassed(report, tool.name), ...notPassed(report, "resources/list")]).toEqual([]);
  });
});

it("reports that server-everything restarts on a junk cursor that is valid base64", async () => {
  const main = "../node_modules/@modelcontextprotocol/server-everything/dist/index.js";
  const args = [fileURLToPath(new URL(main, import.meta.url)), "stdio"];
  const client = closing(new Client({ name: "test", version: "1" }));
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }),
  );
  const { ok, checks } = await check(client);
  expect(ok).toBe(false);
  expect(checks.filter(({ verdict }) => verdict === "fail")).toMatchObject([
    {
      subject: "resources/list",
      id: "junk-token",
      detail: "A junk token (valid base64) returned page 1.",
    },
  ]);
});
