import { asObject, type StandRequest } from "./methods.js";
import type { Reply } from "./replies.js";

/** One JSON-RPC message in; its response out, or nothing for a notification. */
export type Exchange = (
  text: string,
  user: string | undefined,
) => { text: string } | "hang-up" | undefined;

export const MAX_MESSAGE_BYTES = 1024 * 1024;

const respond = (id: unknown, body: object) => ({
  text: JSON.stringify({ jsonrpc: "2.0", id, ...body }),
});
const refuse = (code: number, message: string) => respond(null, { error: { code, message } });

export function exchangeWith(answer: (request: StandRequest, bytes: number) => Reply): Exchange {
  return (text, user) => {
    const bytes = Buffer.byteLength(text);
    if (bytes > MAX_MESSAGE_BYTES) return refuse(-32600, "The message is above 1 MiB");
    let message;
    try {
      message = asObject(JSON.parse(text));
    } catch {
      return refuse(-32700, "Parse error");
    }
    const { id, method, params } = message;
    if (typeof method !== "string") return refuse(-32600, "Invalid request");
    if (id === undefined) return undefined;
    if (typeof id !== "string" && typeof id !== "number") return refuse(-32600, "Invalid id");
    const reply = answer({ method, params: asObject(params), user }, bytes);
    return reply === "hang-up" ? reply : respond(id, reply);
  };
}
