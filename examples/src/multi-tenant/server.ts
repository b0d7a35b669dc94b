// A whole server for many tenants. Run as many replicas as you like: they share only PostgreSQL.
// #region imports
import type { AddressInfo } from "node:net";
import { keyset } from "@mcp-pagination/keyset";
import { postgres } from "@mcp-pagination/keyset/postgres";
import { createPager } from "@mcp-pagination/server";
import { postgresStore } from "@mcp-pagination/store/postgres";
import { InvalidTokenError } from "@modelcontextprotocol/sdk/server/auth/errors.js";
import { requireBearerAuth } from "@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js";
import type { AuthInfo } from "@modelcontextprotocol/sdk/server/auth/types.js";
import { hostHeaderValidation } from "@modelcontextprotocol/sdk/server/middleware/hostHeaderValidation.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import express from "express";
import { jwtVerify } from "jose";
import pg from "pg";
import { z } from "zod";

const env = z
  .object({
    DATABASE_URL: z.string(),
    JWT_SECRET: z.string().min(32),
    PAGINATION_SECRET: z.string().min(32),
    PORT: z.coerce.number().default(3000),
  })
  .parse(process.env);
// #endregion

// #region token
async function verifyAccessToken(token: string): Promise<AuthInfo> {
  const key = new TextEncoder().encode(env.JWT_SECRET);
  const rules = { algorithms: ["HS256"], audience: "invoices", requiredClaims: ["exp"] };
  const { payload } = await jwtVerify(token, key, rules).catch(() => {
    throw new InvalidTokenError("The token is invalid or has expired");
  });
  return { token, clientId: "invoices", scopes: [], expiresAt: payload.exp, extra: payload };
}
// #endregion

// #region pager
const pool = new pg.Pool({ connectionString: env.DATABASE_URL });
pool.on("error", console.error); // Otherwise a lost connection ends the process.

// One for the whole process.
const pager = createPager({
  identify: ({ authInfo }) => ({ tenant: authInfo.extra.org, subject: authInfo.extra.sub }),
  secrets: [env.PAGINATION_SECRET],
  store: postgresStore(pool),
  quotas: { walksPerSubject: 10, walksPerTenant: 20, frozenBytesPerTenant: 100_000_000 },
});
// #endregion

// #region tools
const db = postgres(pool);
const OWN = "select id, customer, status, amount, created_at from invoices where tenant = $1";

const Input = z.object({
  status: z.enum(["open", "paid"]).optional(),
  consistency: z.enum(["live", "frozen-ids", "snapshot"]).default("live"),
});
// pg gives bigint and numeric as text, which keeps every digit.
const Invoice = z.object({
  id: z.string(),
  customer: z.string(),
  status: z.string(),
  amount: z.string(),
  // JSON has no dates.
  created_at: z.preprocess((date: Date) => date.toISOString(), z.string()),
});

function invoiceServer(): McpServer {
  const server = new McpServer({ name: "invoices", version: "1.0.0" });
  const invoices = pager.tool(server, "list_invoices", {
    description: "Your organisation's invoices, oldest first.",
    input: Input,
    item: Invoice,
    key: "id",
    consistency: ({ args }) => args.consistency,
    // The tenant comes from the token, never from an argument.
    source: ({ caller, args, cutoff }) =>
      keyset(db, {
        query: {
          sql: `${OWN} and created_at <= $2 and ($3::text is null or status = $3)`,
          params: [caller.tenant, cutoff, args.status ?? null],
        },
        orderBy: ["created_at"],
        key: "id",
      }),
    // On each page of a frozen set, this finds the rows that are still the tenant's.
    lookup: ({ caller }) => keyset(db, { query: { sql: OWN, params: [caller.tenant] }, key: "id" }),
  });
  pager.summary(server, "invoice_summary", invoices, {
    groupBy: ["customer", "status"],
    sum: ["amount"],
  });
  return server;
}
// #endregion

// #region http
const app = express();
app.use(hostHeaderValidation(["127.0.0.1", "localhost"])); // Add your own host's name.
app.use((request, response, next) => {
  if (request.headers.origin === undefined) next();
  else response.sendStatus(403); // Only a web page sends an Origin.
});
app.use(requireBearerAuth({ verifier: { verifyAccessToken } }));

// Each request gets a server of its own, so any replica can answer it.
app.post("/mcp", express.json(), async (request, response) => {
  const server = invoiceServer();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  response.on("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
});
app.all("/mcp", (_, response) => void response.sendStatus(405));

const http = app.listen(env.PORT, "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);
});
// #endregion
