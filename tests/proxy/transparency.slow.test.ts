import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createServer as createEverything } from "@modelcontextprotocol/server-everything/dist/everything.js";
import { expect, it, onTestFinished, vi } from "vitest";
import { built, root } from "../support/programs.js";
import { scratchFile } from "../support/run.js";
import { connect, node, proxied } from "./clients.js";

const OURS = ["collect_all", "query_collected", "read_more"];
const URI = "test://static/resource/1";
const until = (check) => vi.waitUntil(check, { timeout: 30_000 });

// It announces updates every 10 s, and logs at random every 15 s.
const HASTE =
  "const every = setInterval; globalThis.setInterval = (run, ms) => every(run, ms === 10000 ? 50 : 1e9)";
const everything = node(
  `--import=data:text/javascript,${encodeURIComponent(HASTE)}`,
  `${root}tests/node_modules/@modelcontextprotocol/server-everything/dist/stdio.js`,
);

/** All that a client can see of the reference server. */
async function tour(generation, program, { updates = true } = {}) {
  const { client, call, asked, notified } = await connect(generation, program);
  const logs = () =>
    notified.filter(({ method, params }) => method === "notifications/message" && params.logger);
  const updated = () => notified.find(({ method }) => method === "notifications/resources/updated");
  await client.setLoggingLevel("debug");
  const progress = [];
  const onprogress = (step) => progress.push(step);
  const seen = {
    server: [client.getServerVersion(), client.getServerCapabilities(), client.getInstructions()],
    ping: await client.ping(),
    prompts: await client.listPrompts(),
    prompt: await client.getPrompt({ name: "complex_prompt", arguments: { temperature: "1" } }),
    templates: await client.listResourceTemplates(),
    resource: await client.readResource({ uri: URI }),
    missing: await client
      .readResource({ uri: "test://none" })
      .catch(({ code, message }) => [code, message]),
    completion: await client.complete({
      ref: { type: "ref/prompt", name: "complex_prompt" },
      argument: { name: "style", value: "f" },
    }),
    image: await call("getTinyImage"),
    links: await call("getResourceLinks", { count: 2 }),
    structured: await call("structuredContent", { location: "Oslo" }),
    sampled: await call("sampleLLM", { prompt: "Hello" }),
    elicited: await call("startElicitation"),
    long: await call("longRunningOperation", { duration: 0.6, steps: 3 }, { onprogress }),
    // The last step races the answer inside the client.
    progress: progress[0],
    subscribed: await client.subscribeResource({ uri: URI }),
    updated: updates && (await until(updated)),
  };
  await client.sendRootsListChanged();
  const log = await until(() => logs().find(({ params }) => /Roots updated/.test(params.data)));
  const roots = await call("listRoots");
  const questions = asked.filter(({ method }) => method !== "roots/list");
  const { tools } = await client.listTools();
  const resources = [];
  let [pages, cursor] = [0, undefined];
  do {
    const page = await client.listResources({ cursor });
    resources.push(...page.resources);
    [pages, cursor] = [pages + 1, page.nextCursor];
  } while (cursor);
  return { seen: { ...seen, log, roots, questions, resources }, tools, pages };
}

/** The list without the proxy's tools and its argument. */
const serversOwn = (tools) =>
  JSON.parse(JSON.stringify(tools.slice(0, -3)), (name, value) =>
    name === "all_pages_sql" ? undefined : value,
  );

function expectSame(through, direct) {
  expect(JSON.stringify(direct.seen)).toMatch(/Sampled\..*teal.*"progress":1.*file:\/\/\/project/s);
  expect(through.seen).toEqual(direct.seen);
  expect(direct.tools.some(({ outputSchema }) => outputSchema)).toBe(true);
  expect(serversOwn(through.tools)).toEqual(
    direct.tools.map((tool) => ({ ...tool, outputSchema: undefined })),
  );
  expect(through.tools.slice(-3).map(({ name }) => name)).toEqual(OURS);
  expect([through.seen.resources.length, through.pages]).toEqual([100, 1]);
}

it.each(["v1", "v2"])("shows the %s client the reference server as it is", async (generation) => {
  const [through, direct] = await Promise.all(
    [proxied(everything), everything].map((each) => tour(generation, each)),
  );
  expectSame(through, direct);
  expect(direct.seen.updated.params).toEqual({ uri: URI });
});

it("does so over HTTP too, by --url and through mcp-remote", async () => {
  const sessions = new Map();
  const http = createServer(async (request, response) => {
    if (request.url !== "/mcp") return response.writeHead(404).end();
    let transport = sessions.get(request.headers["mcp-session-id"]);
    if (!transport) {
      const onsessioninitialized = (id) => sessions.set(id, transport);
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized,
      });
      await createEverything().server.connect(transport);
    }
    await transport.handleRequest(request, response);
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const url = `http://127.0.0.1:${http.address().port}/mcp`;
  const remote = {
    ...node(`${root}tests/node_modules/mcp-remote/dist/proxy.js`, url, "--transport", "http-only"),
    env: { MCP_REMOTE_CONFIG_DIR: dirname(scratchFile("auth")) },
  };

  const programs = [everything, built("packages/cli", "proxy", "--url", url), proxied(remote)];
  const [direct, ...others] = await Promise.all(
    programs.map((each) => tour("v1", each, { updates: false })),
  );
  for (const through of others) expectSame(through, direct);
});

it("shows a server that speaks only 2026-07-28 as it is", async () => {
  const modern = node(`${root}tests/proxy/modern-server.mjs`);
  async function visit(program) {
    const session = await connect("v2", program, { versionNegotiation: { mode: "auto" } });
    const { client, call, notified } = session;
    await client.listen({ toolsListChanged: true });
    const progress = [];
    const seen = {
      revision: client.getNegotiatedProtocolVersion(),
      server: [client.getServerVersion(), client.getServerCapabilities()],
      asked: await call("ask"),
      grown: await call("grow", {}, { onprogress: (step) => progress.push(step) }),
      changed: (await until(() => notified.find(({ method }) => /list_changed/.test(method))))
        .method,
      progress,
    };
    return { ...session, seen, tools: (await client.listTools()).tools };
  }
  const [through, direct] = await Promise.all([proxied(modern), modern].map(visit));
  expect(JSON.stringify(direct.seen)).toMatch(/2026-07-28.*teal.*"progress":1/);
  expect(through.seen).toEqual(direct.seen);
  expect(serversOwn(through.tools)).toEqual(direct.tools);
  expect((await through.call("list_rows")).content[1].text).toContain("all_pages_sql");
  expect(
    await through.json("collect_all", { tool: "list_rows", sql: "select sum(id) n from items" }),
  ).toMatchObject({
    outcome: { state: "complete" },
    result: { rows: [{ n: 435 }] },
  });
});
