import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { built } from "../../../tests/support/programs.js";
import { start } from "../../../tests/support/run.js";

export const report = (args, variables?) =>
  start(built("apps/agent-client", ...args), variables).ended;

export async function reportJson(args, variables?) {
  const { status, stdout } = await report([...args, "--json"], variables);
  return { status, ...JSON.parse(stdout) };
}

/** A loopback server whose handler is given the request's body. */
export async function listen(handle) {
  const http = createServer(async (request, response) =>
    handle(await text(request), request, response),
  );
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return `http://127.0.0.1:${http.address().port}`;
}

/** The real ticket server over HTTP, behind a proxy that cuts the connection where `cut` says. */
export async function remoteServer(cut = (answer) => answer === undefined, variables = {}) {
  const settings = { JWT_SECRET: "a-secret-for-tests-0123456789abcdef", ...variables };
  const { output } = start(built("apps/ticket-server", "--http", "--port", "0"), settings);
  const minted = await start(built("apps/ticket-server", "token", "agent-01"), settings).ended;
  const [upstream] = await vi.waitUntil(() => /http:[^"]+/.exec(output.stderr), 30_000);
  const url = await listen(async (body, { method, headers: { host, ...headers } }, response) => {
    const answer = await fetch(upstream, { method, headers, body: body || undefined });
    const content = await answer.text();
    if (await cut(content)) return response.destroy();
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
    response.end(content);
  });
  return { args: ["--url", url], variables: { TICKET_TOKEN: minted.stdout } };
}
