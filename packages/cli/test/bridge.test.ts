import { redactor } from "@mcp-pagination/lib";
import { describe, expect, it } from "vitest";
import { listen } from "../../proxy/test/support/http.js";
import { httpAddress } from "../src/server/address.js";
import { bridged } from "../src/server/bridge.js";

const JSON_TYPE = { "content-type": "application/json" };

describe("with --oauth", () => {
  it.each([
    ["answers anyone", 200, JSON_TYPE, false, "directly"],
    ["wants a session", 400, JSON_TYPE, false, "directly"],
    ["has no ping", 404, JSON_TYPE, false, "directly"],
    ["asks for a sign-in", 401, {}, false, "through mcp-remote"],
    ["may ask for one later", 200, JSON_TYPE, true, "through mcp-remote"],
    ["takes no POST", 404, {}, false, "through mcp-remote"],
  ])("a server that %s", async (_, status, headers, hasMetadata, way) => {
    const url = await listen(({ method }, response) =>
      method === "POST"
        ? response.writeHead(status, headers).end()
        : response.writeHead(hasMetadata ? 200 : 404, JSON_TYPE).end(),
    );
    const address = await bridged(httpAddress(url, []), { oauth: true });
    expect("url" in address ? "directly" : "through mcp-remote").toBe(way);
  });
});

it("gives mcp-remote its headers and its URL in variables", async () => {
  const url = "http://127.0.0.1:9/sse?key=s3cret";
  const address = httpAddress(url, [["Key", "s3cret"]]);
  const { args, env } = await bridged(address, { sse: true });
  expect([args.join().includes("s3cret"), Object.values(env)]).toEqual([false, [url, "s3cret"]]);
});

it("keeps a token that it was never told out of a log", () => {
  const redact = redactor(httpAddress("http://127.0.0.1:9", []));
  const log = `Bearer ya29.a0-Af== {"access_token":"abcdefgh"} refresh_token=abcdefgh&x id_token: 'abcdefgh'`;
  expect(redact(log)).not.toMatch(/ya29|abc/);
  expect(redact('Bearer resource_metadata="x"')).toBe('Bearer resource_metadata="x"');
});

it.each([
  httpAddress("http://ann:hunter2@127.0.0.1:9", []),
  httpAddress("http://127.0.0.1:9/?api_key=hunter2&sort=name", []),
  httpAddress("http://127.0.0.1:9", [["Authorization", "Token hunter2"]]),
  { env: { DB_PASSWORD: "hunter2", SORT_KEY: "name", USE_TOKEN: "true" } },
  { args: ["postgres://ann:hunter2@db/name"] },
  { args: ["--password", "hunter2", "--key", "name"] },
  { args: ["--password=hunter2"] },
])("removes a short password, and no ordinary word: %j", (address) => {
  expect(redactor(address)("name true 'hunter2' hunter23")).toBe("name true '[redacted]' hunter23");
});
