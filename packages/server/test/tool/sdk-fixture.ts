// A paged tool and a paged catalog on either SDK generation. Run as a program, it serves stdio: sdk-fixture.ts 1|2 3|4
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as ServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, McpServer as ServerV2 } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z as z3 } from "zod/v3";
import { z as z4 } from "zod/v4";
import { arraySource, createPager } from "../../src/index.js";

export function schemas(zod) {
  const z = zod === 3 ? z3 : z4;
  return {
    input: z.object({ broken: z.boolean().default(false).describe("Makes the source fail.") }),
    item: z.object({ id: z.number().int(), owner: z.string().nullable() }),
  };
}

function factory(generation, zod, stdio = false) {
  const pager = createPager({
    identify: ({ authInfo }) => ({ subject: authInfo.extra.sub }),
    allowAnonymous: stdio,
    onEvent() {},
  });
  const table = Array.from({ length: 250 }, (_, id) => ({ id, owner: null, secret: "hidden" }));
  const options = {
    ...schemas(zod),
    description: "Rows.",
    key: "id",
    source({ args }) {
      if (args.broken) throw new Error("hidden");
      return arraySource(table, { key: "id" });
    },
  };
  return () => {
    const server = new (generation === 1 ? ServerV1 : ServerV2)(
      { name: "rows", version: "1" },
      {
        capabilities: { resources: {} },
        cacheHints: { "resources/list": { cacheScope: "public", ttlMs: 86_400_000 } },
      },
    );
    pager.tool(server, "rows", options);
    pager.catalogs(server, {
      resources: {
        pageSize: 100,
        source: () => arraySource(table, { key: "id" }),
        entry: ({ id }) => ({ uri: `row://${id}`, name: String(id) }),
      },
    });
    return server;
  };
}

/** Stateless HTTP. The `x-user` header stands in for a verified token. */
export async function listen(generation, zod) {
  const make = factory(generation, zod);
  const handle =
    generation === 2
      ? toNodeHandler(createMcpHandler(make))
      : async (request, response) => {
          if (request.method !== "POST") return response.writeHead(405).end();
          const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
          await make().connect(transport);
          await transport.handleRequest(request, response);
        };
  const http = createServer((request, response) => {
    const extra = { sub: request.headers["x-user"] };
    request.auth = { token: "t", clientId: "app", scopes: [], extra };
    void handle(request, response);
  });
  await new Promise((resolve) => http.listen(0, "127.0.0.1", resolve));
  const url = new URL(`http://127.0.0.1:${http.address().port}/mcp`);
  return { url, close: () => http.close().closeAllConnections() };
}

if (process.argv[1].endsWith("sdk-fixture.ts")) {
  const [generation, zod] = process.argv.slice(2).map(Number);
  const make = factory(generation, zod, true);
  if (generation === 2) serveStdio(make);
  else await make().connect(new StdioServerTransport());
}
