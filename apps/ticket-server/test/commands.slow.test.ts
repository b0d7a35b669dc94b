import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFile } from "./support/databases.js";
import {
  ids,
  JWT_SECRET,
  overHttp,
  overStdio,
  run,
  search,
  searchAll,
  startHttp,
} from "./support/processes.js";

async function served(args, env) {
  const client = await overStdio(args, env);
  return ids((await searchAll(client).finally(() => client.close())).items);
}

test("import stores a file, --user reads as a member, and --csv leaves the database alone", async () => {
  const env = { DATABASE_URL: `sqlite:${scratchFile()}` };
  const csv = (...keys) =>
    scratchFile(
      ["Clave,Summary,Status,Created", ...keys.map((key) => `${key},x,Open,4/ago/21`)].join("\n"),
    );
  const reading = ["--column", "id=Clave", "--date-language", "es"];
  expect((await run(["import", csv("A-1", "C-2"), ...reading], env)).stdout).toMatch(
    "Imported 2 tickets",
  );
  expect(await served(["--csv", csv("B-1"), ...reading], env)).toEqual(["B-1"]);
  await run(["grant", "member-1", "a"], env);
  expect(await served(["--user", "member-1"], env)).toEqual(["A-1"]);
});

test("the grant and revoke commands take effect on a running server", async () => {
  const env = { DATABASE_URL: `sqlite:${scratchFile()}` };
  const server = await startHttp(env);
  onTestFinished(() => server.stop());
  const client = await overHttp(server.url, "newcomer");
  onTestFinished(() => client.close());
  expect((await search(client)).coverage.error.code).toBe("access_denied");
  expect((await run(["grant", "newcomer", "Billing", "nowhere"], env)).code).toBe(1);
  await run(["grant", "newcomer", "Payroll", "mobile"], env);
  await run(["revoke", "newcomer", "mobile"], env);
  expect((await search(client)).coverage.scope.projects).toEqual(["payroll"]);
});

test("it ends by itself when its input ends, and says nothing", async () => {
  expect(await run([])).toEqual({ code: 0, stdout: "", stderr: "" });
});

test.each([
  [["--csv", scratchFile("ID,Summary,Status,Created\n1,x,Open,never")], {}, 'line 2: "never"'],
  [["--org", "mian"], {}, 'no organisation "mian"'],
  [["--http"], {}, "Set JWT_SECRET"],
  [["token", "agent-01"], {}, "Set JWT_SECRET"],
  [["grant", "agent-01", "billing"], {}, "Set DATABASE_URL"],
  [[], { PAGINATION_SECRETS: "short" }, "PAGINATION_SECRETS: must be at least 32"],
  [[], { DATABASE_URL: "oracle:tickets" }, "must start with"],
])("mistake %# is one line on stderr and exit code 1", async (args, env, cause) => {
  const { code, stdout, stderr } = await run(args, env);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
});

test("a walk expires, the log holds no token or ticket, and SIGTERM ends it cleanly", async () => {
  const own = await startHttp({ WALK_TTL_SECONDS: "1", PAGINATION_SECRETS: "p".repeat(32) });
  onTestFinished(() => own.stop("SIGKILL"));
  const client = await overHttp(own.url, "agent-01");
  const { continuation, items } = await search(client);
  await vi.waitFor(
    async () =>
      expect((await search(client, { continuation })).coverage.error?.code).toBe("expired"),
    { timeout: 30_000, interval: 300 },
  );

  expect(await own.stop()).toBe(0);
  const events = own.logs.map((line) => JSON.parse(line));
  expect(events[1]).toMatchObject({ name: "search_tickets", subject: "agent-01", page: 1 });
  expect(events.at(-1).msg).toBe("stopped");
  for (const text of [continuation, items[0].title, "Bearer"])
    expect(own.logs.join()).not.toContain(text);
});

test("it listens on loopback, and takes a token from the token command", async () => {
  const { url, stop } = await startHttp();
  onTestFinished(() => stop());
  expect(new URL(url).hostname).toBe("127.0.0.1");
  const { stdout } = await run(["token", "agent-01"], { JWT_SECRET });
  const status = async (token) =>
    (await fetch(url, { headers: { authorization: `Bearer ${token}` } })).status;
  expect([await status("other"), await status(stdout.trim())]).toEqual([401, 405]);
});
