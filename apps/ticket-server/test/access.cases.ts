import { catalogPages, collect } from "@mcp-pagination/collector";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../src/database/open.js";
import { sql } from "../src/database/sql.js";
import { grant, revoke } from "../src/tickets/directory.js";
import { scratchDatabase } from "./support/databases.js";
import { httpInProcess } from "./support/in-process.js";
import { call, finish, ids, overHttp, search, searchAll } from "./support/processes.js";
import { MODES, openTickets, sample } from "./support/sample.js";

const PROJECTS = ["billing", "mobile"];
const readable = ({ project }) => PROJECTS.includes(project);
const visible = openTickets.filter(readable);
let env, server, db;
let members = 0;

/** A client for a new user, so that no test sees another's change of rights. */
async function member(subject = `member-${++members}`, org = "main") {
  await grant(db, org, subject, PROJECTS);
  const client = await overHttp(server.url, subject, org);
  onTestFinished(() => client.close());
  return { client, subject };
}

async function expectRefusal(page, code: string) {
  expect(await page).toMatchObject({ items: [], coverage: { state: "failed", error: { code } } });
}

beforeAll(async () => {
  env = { DATABASE_URL: (await scratchDatabase("sqlite:")).url };
  server = await httpInProcess({ ...env, PAGINATION_SECRETS: "p".repeat(32) });
  db = await openDatabase(env.DATABASE_URL);
});
afterAll(() => Promise.all([server.stop(), db.close()]));

describe.each(MODES)("a %s walk", (consistency) => {
  const args = { consistency, pageSize: 50 };
  async function started() {
    const { client, subject } = await member();
    const first = await search(client, args);
    return { client, subject, first, next: { ...args, continuation: first.continuation } };
  }

  test("refuses another user, tenant or filter, and still goes on for its owner", async () => {
    const { client, subject, first, next } = await started();
    await expectRefusal(search((await member()).client, next), "invalid_continuation");
    await expectRefusal(
      search((await member(subject, "partner")).client, next),
      "invalid_continuation",
    );
    await expectRefusal(search(client, { ...next, statuses: ["Closed"] }), "arguments_changed");
    expect((await finish(client, args, first)).items).toEqual(visible);
  });

  test.each([
    ["revoked", revoke, ["mobile"]],
    ["all revoked", revoke, PROJECTS],
    ["granted", grant, ["payroll"]],
  ])("ends when rights are %s after page 1", async (_, change, projects) => {
    const { client, subject, next } = await started();
    await change(db, "main", subject, projects);
    await expectRefusal(search(client, next), "access_changed");
  });

  test("withholds a ticket that has moved into a hidden project", async () => {
    const { client, first } = await started();
    const { id, project } = visible.at(-1);
    const move = (to) =>
      db.run(sql`update support_tickets set project = ${to} where org = 'main' and id = ${id}`);
    await move("payroll");
    onTestFinished(() => move(project));
    const { items, coverage } = await finish(client, args, first);
    expect(items).toEqual(visible.slice(0, -1));
    expect(coverage.gaps).toEqual(
      consistency === "live" ? undefined : [{ reason: "unavailable", count: 1 }],
    );
  });
});

test("a list's cursor is no continuation, nor the other way round", async () => {
  const { client } = await member();
  const { nextCursor } = await client.listResources();
  await expectRefusal(search(client, { continuation: nextCursor }), "invalid_continuation");
  const cursor = (await search(client)).continuation;
  await expect(client.listResources({ cursor })).rejects.toMatchObject({ code: -32602 });
});

test("a hidden project looks like a missing one, on every page and in the summary", async () => {
  const { client } = await member();
  const projects = ["billing", "payroll", "nowhere"];
  const { pages, items } = await searchAll(client, { projects, pageSize: 40 });
  const gaps = ["payroll", "nowhere"].map((detail) => ({ reason: "access_denied", detail }));
  expect(items).toEqual(openTickets.filter(({ project }) => project === "billing"));
  for (const { coverage } of pages) expect(coverage).toMatchObject({ state: "partial", gaps });
  expect(await call(client, "ticket_summary", { projects })).toMatchObject({
    exact: false,
    atLeast: items.length,
  });
  await expectRefusal(search(client, { projects: ["payroll"] }), "access_denied");
});

test("resources follow the same rules", async () => {
  const { client, subject } = await member();
  const { items } = await collect(catalogPages(client, "resources"));
  expect(items.map(({ name }) => name)).toEqual(ids(sample.filter(readable)));
  const uri = `tickets://ticket/${sample.find((ticket) => !readable(ticket)).id}`;
  await expect(client.readResource({ uri })).rejects.toMatchObject({ code: -32002 });

  const { nextCursor: cursor } = await client.listResources();
  await grant(db, "main", subject, ["payroll"]);
  await expect(client.listResources({ cursor })).rejects.toMatchObject({ code: -32602 });
});
