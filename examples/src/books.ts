// 100 books, 10 to a page, from the low-level Server over Streamable HTTP, and a client for them.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { catalogPages, collect, limitedFetch } from "@mcp-pagination/collector";
import { arraySource, createPager } from "@mcp-pagination/server";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";

const books = Array.from({ length: 100 }, (_, at) => ({ number: at + 1, title: `Book ${at + 1}` }));

/* eslint-disable @typescript-eslint/no-deprecated -- the low-level Server is the point here */
// #region server
const pager = createPager();

const handler = createMcpHandler(() => {
  const server = new Server({ name: "books", version: "1.0.0" });
  pager.catalogs(server, {
    resources: {
      pageSize: 10,
      source: () => arraySource(books, { key: "number" }),
      entry: (book) => ({ uri: `books://${book.number}`, name: book.title }),
    },
  });
  return server;
});
// #endregion

// A server that stays up must also check Host and Origin, as the ticket server does.
const handle = toNodeHandler(handler);
const http = createServer((request, response) => void handle(request, response));
await once(http.listen(0, "127.0.0.1"), "listening");
const url = new URL(`http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);

const client = new Client({ name: "reader", version: "1.0.0" });
await client.connect(new StreamableHTTPClientTransport(url, { fetch: limitedFetch }));

// #region client
const { items, outcome } = await collect(catalogPages(client, "resources"));
console.log(items.length); // 100
// #endregion

assert.deepEqual([items.length, outcome.pages, outcome.state], [100, 10, "complete"]);
await client.close();
http.close().closeAllConnections();
