import { headerValue, isRecord, METHOD_NOT_FOUND } from "@mcp-pagination/lib";
import type { Json } from "./faults/fault.js";
import type { Reply } from "./replies.js";

/** From this revision there is no handshake, and each request names its own. */
const MODERN = "2026-07-28";
const NEWEST_WITH_HANDSHAKE = "2025-11-25";
const WITH_HANDSHAKE: unknown[] = ["2024-11-05", "2025-03-26", "2025-06-18", NEWEST_WITH_HANDSHAKE];

const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
const SERVER = { name: "mcp-pagination-stand", version: "1" };
const CAPABILITIES = { tools: {}, resources: {}, prompts: {} };
const CACHEABLE = /\/(list|read|discover)$/;

export const HEADER_MISMATCH = -32020;
export const UNSUPPORTED_VERSION = -32022;

export const UNKNOWN_METHOD: Reply = {
  error: { code: METHOD_NOT_FOUND, message: "Method not found" },
};

export function revisionOf({ _meta }: Readonly<Json>): unknown {
  return isRecord(_meta) ? _meta[VERSION_KEY] : undefined;
}

function withHandshake(method: string, params: Readonly<Json>, serve: () => Reply): Reply {
  if (method === "ping") return { result: {} };
  if (method !== "initialize") return serve();
  const asked = params.protocolVersion;
  const protocolVersion = WITH_HANDSHAKE.includes(asked) ? asked : NEWEST_WITH_HANDSHAKE;
  return { result: { protocolVersion, capabilities: CAPABILITIES, serverInfo: SERVER } };
}

/** Answers in the era that the request is in. `serve` answers what both eras share. */
export function inEra(method: string, params: Readonly<Json>, serve: () => Reply): Reply {
  const requested = revisionOf(params);
  if (requested === undefined) return withHandshake(method, params, serve);
  if (requested !== MODERN) {
    const data = { supported: [MODERN], requested };
    return { error: { code: UNSUPPORTED_VERSION, message: "Unsupported protocol version", data } };
  }
  const discovered = { result: { supportedVersions: [MODERN], capabilities: CAPABILITIES } };
  const reply: Reply = method === "server/discover" ? discovered : serve();
  if (reply === "hang-up" || "error" in reply) return reply;
  // Faults can be switched at any time, and each user has an entry of their own.
  const hints = CACHEABLE.test(method) && { ttlMs: 0, cacheScope: "private" };
  const _meta = { "io.modelcontextprotocol/serverInfo": SERVER };
  return { result: { resultType: "complete", ...hints, ...reply.result, _meta } };
}

/** Over HTTP, a request without a handshake must repeat parts of its body in headers. */
export function headerMismatch(
  method: string,
  params: Readonly<Json>,
  headers: Readonly<Json>,
): Reply | undefined {
  const revision = revisionOf(params);
  if (revision === undefined) return undefined;
  const name = params.name ?? params.uri;
  const wanted = {
    "mcp-protocol-version": revision,
    "mcp-method": method,
    ...(typeof name === "string" && { "mcp-name": headerValue(name) }),
  };
  const [wrong] = Object.entries(wanted).find(([key, value]) => headers[key] !== value) ?? [];
  if (wrong === undefined) return undefined;
  return { error: { code: HEADER_MISMATCH, message: `The ${wrong} header must match the body` } };
}
