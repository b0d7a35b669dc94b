import { INVALID_REQUEST, METHOD_NOT_FOUND, PARSE_ERROR } from "@mcp-pagination/lib";
import { HEADER_MISMATCH, UNSUPPORTED_VERSION } from "./eras.js";
import { headerMismatch, revisionOf } from "./eras.js";
import { asObject, type StandRequest } from "./methods.js";
import type { Reply } from "./replies.js";

/** One JSON-RPC message in; its response out, or nothing for a notification. */
export type Exchange = (
  text: string,
  user: string | undefined,
  headers?: Readonly<Record<string, unknown>>,
) => { text: string; status?: number | undefined } | "hang-up" | undefined;

export const MAX_MESSAGE_BYTES = 1024 * 1024;

/** The errors that revision 2026-07-28 also states as an HTTP status. */
const STATUSES: Readonly<Record<number, number>> = {
  [HEADER_MISMATCH]: 400,
  [UNSUPPORTED_VERSION]: 400,
  [METHOD_NOT_FOUND]: 404,
};

const respond = (id: unknown, body: object) => ({
  text: JSON.stringify({ jsonrpc: "2.0", id, ...body }),
});
const refuse = (code: number, message: string) => respond(null, { error: { code, message } });

export function exchangeWith(answer: (request: StandRequest, bytes: number) => Reply): Exchange {
  return (text, user, headers) => {
    const bytes = Buffer.byteLength(text);
    if (bytes > MAX_MESSAGE_BYTES) return refuse(INVALID_REQUEST, "The message is above 1 MiB");
    let message;
    try {
      message = asObject(JSON.parse(text));
    } catch {
      return refuse(PARSE_ERROR, "Parse error");
    }
    const { id, method, params } = message;
    if (typeof method !== "string") return refuse(INVALID_REQUEST, "Invalid request");
    if (id === undefined) return undefined;
    if (typeof id !== "string" && typeof id !== "number")
      return refuse(INVALID_REQUEST, "Invalid id");
    const request = { method, params: asObject(params), user };
    const reply =
      (headers && headerMismatch(method, request.params, headers)) ?? answer(request, bytes);
    if (reply === "hang-up") return reply;
    const modernError = "error" in reply && revisionOf(request.params) !== undefined;
    return { ...respond(id, reply), status: modernError ? STATUSES[reply.error.code] : undefined };
  };
}
