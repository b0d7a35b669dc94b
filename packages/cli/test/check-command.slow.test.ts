import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished, vi } from "vitest";
import { built } from "../../../tests/support/programs.js";
import { cli } from "./in-process.js";

const {
  command,
  args: [main],
} = built("packages/cli");

it("exits 0 for an honest server over stdio", async () => {
  const { status: code, stdout } = await cli(
    "check",
    "--tool",
    "list_rows",
    "--",
    command,
    main,
    "stand",
  );
  expect(stdout).toMatch(/OK: 0 failed, 0 warned, 38 passed, 5 skipped/);
  expect(code).toBe(0);
});

it.each([
  ["--second-header", "authorization: Bearer secret-bo-22"],
  ["--second-bearer-env", "BO"],
])("finds a leak over HTTP with %s, and prints no credential", async (...second) => {
  const server = spawn(command, [main, "stand", "--port", "0", "--fault", "unbound-user", "--log"]);
  onTestFinished(() => void server.kill());
  let log = "";
  server.stderr.on("data", (chunk) => (log += chunk));
  const [url] = await once(createInterface(server.stdout), "line");
  const headers = ["--header", "Authorization: Bearer secret-ada-1"];
  vi.stubEnv("BO", "secret-bo-22");
  const { status: code, stdout, stderr } = await cli("check", "--url", url, ...headers, ...second);
  expect([code, stdout.match(/FAIL {2}second-identity/g).length]).toEqual([1, 4]);
  expect(stdout + stderr).not.toMatch(/secret-/);
  server.kill();
  expect((await once(server, "close"))[0]).toBe(0);
  expect(JSON.parse(log.split("\n")[0])).toMatchObject({
    method: "initialize",
    user: "secret-ada-1",
  });
});
