import { request } from "node:http";
import { SignJWT, UnsecuredJWT } from "jose";
import { afterAll, beforeAll, expect, test } from "vitest";
import { httpInProcess } from "./support/in-process.js";
import { bearer, JWT_SECRET } from "./support/processes.js";

const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
const JSON_HEADERS = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
};
let server;
beforeAll(
  async () => void (server = await httpInProcess({ ALLOWED_ORIGINS: "http://localhost:6274" })),
);
afterAll(() => server.stop());

// `fetch` would not let a test choose the Host header.
const post = (headers, body = PING) =>
  new Promise((resolve, reject) => {
    request(server.url, { method: "POST", headers: { ...JSON_HEADERS, ...headers } })
      .on("response", (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end(body);
  });

test("Host, Origin and the body are checked", async () => {
  const headers = await bearer("agent-01");
  expect(await post({ ...headers, host: "tickets.example" })).toBe(403);
  expect(await post({ ...headers, origin: "https://tickets.example" })).toBe(403);
  expect(await post({ ...headers, origin: "http://localhost:6274" })).toBe(200);
  expect(await post(headers, "{")).toBe(400);
  expect(await post(headers, " ".repeat(300_000))).toBe(413);
});

test("only a whole, current token that is meant for this server is accepted", async () => {
  const good = { sub: "agent-01", org: "main", aud: "ticket-server", exp: Date.now() / 1000 + 600 };
  const sign = (claims, secret = JWT_SECRET) =>
    new SignJWT({ ...good, ...claims })
      .setProtectedHeader({ alg: "HS256" })
      .sign(Buffer.from(secret));
  const status = async (token) => post({ authorization: `Bearer ${await token}` });

  expect(await status(sign({}))).toBe(200);
  expect(await post({})).toBe(401);
  expect(await status(sign({}, "another secret of sufficient length"))).toBe(401);
  expect(await status(new UnsecuredJWT(good).encode())).toBe(401);
  const absent = ["sub", "org", "exp"].map((claim) => ({ [claim]: undefined }));
  for (const claims of [{ exp: 1 }, { aud: "other" }, { sub: "agent-01 " }, ...absent]) {
    expect(await status(sign(claims))).toBe(401);
  }
});
