import { requireBearerAuth } from "@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js";
import { hostHeaderValidation } from "@modelcontextprotocol/sdk/server/middleware/hostHeaderValidation.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import express, { type ErrorRequestHandler, type Express, type Response } from "express";
import { log } from "../log.js";
import type { Context } from "../mcp/context.js";
import { ticketServer } from "../mcp/server.js";
import type { Settings } from "../settings.js";
import { Member, signingKey, tokenVerifier } from "./tokens.js";

export const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

function refuse(response: Response, status: number, message: string): void {
  response.status(status).json({ jsonrpc: "2.0", error: { code: -32000, message }, id: null });
}

/** Express's own handler would send a stack trace. */
const onError: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  const { status = 500 } = error;
  if (status >= 500) log.error({ err: error }, "A request failed.");
  if (response.headersSent) next(error);
  else
    refuse(
      response,
      status,
      status >= 500 ? "Internal error." : "The body is not JSON of up to 256 kB.",
    );
};

export function httpApp(shared: Omit<Context, "reader">, settings: Settings): Express {
  const app = express().disable("x-powered-by");
  app.use(
    hostHeaderValidation(settings.ALLOWED_HOSTS?.map((host) => host.toLowerCase()) ?? LOOPBACK),
  );
  app.use(({ headers: { origin } }, response, next) => {
    // Only browsers send an Origin, and no web page is trusted unless it is listed.
    if (origin === undefined || settings.ALLOWED_ORIGINS?.includes(origin)) next();
    else refuse(response, 403, "This origin is not allowed.");
  });
  app.use(requireBearerAuth({ verifier: tokenVerifier(signingKey(settings)) }));

  // There are no sessions, so any replica can answer any request.
  app.post("/mcp", express.json({ limit: "256kb", inflate: false }), async (request, response) => {
    const server = ticketServer({ ...shared, reader: Member.parse(request.auth?.extra) });
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    response.on("close", () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response, request.body);
  });
  app.all("/mcp", (_request, response) => refuse(response.set("Allow", "POST"), 405, "Use POST."));
  return app.use(onError);
}
