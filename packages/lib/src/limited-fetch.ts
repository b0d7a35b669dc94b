import { toUtf8 } from "./bytes.js";
import { isRecord } from "./is-record.js";
import { INTERNAL_ERROR } from "./json-rpc.js";

/** Six times the 10 MiB at which the SDKs close a stdio connection. */
export const MAX_ANSWER_BYTES: number = 64 * 2 ** 20;
/** The body of a failure is only ever quoted, so it is cut and not refused. */
const MAX_FAILURE_BYTES = 2 ** 20;

export const ANSWER_TOO_LARGE =
  "The server's answer is above the limit of 64 MiB. Ask for smaller pages.";

const [LF, CR] = [10, 13];

/** Counts the bytes since the last empty line, which ends an event. */
function eventMeter(): (chunk: Uint8Array) => number {
  let [bytes, breaks, last] = [0, 0, 0];
  return (chunk) => {
    for (const byte of chunk) {
      if (byte !== LF && byte !== CR) breaks = 0;
      else if (byte === CR || last !== CR) breaks++;
      bytes = breaks > 1 ? 0 : bytes + 1;
      last = byte;
    }
    return bytes;
  };
}

function totalMeter(): (chunk: Uint8Array) => number {
  let bytes = 0;
  return (chunk) => (bytes += chunk.length);
}

/**
 * The SDKs leave a call waiting when its event stream fails, so the refusal is sent as its answer.
 * The event that was under way is given a type that they ignore.
 */
function refusalEvent(body: unknown): Uint8Array | undefined {
  const sent: unknown = typeof body === "string" ? JSON.parse(body) : undefined;
  if (!isRecord(sent) || sent.id === undefined) return undefined;
  const error = { code: INTERNAL_ERROR, message: ANSWER_TOO_LARGE };
  return toUtf8(
    `\nevent: cut\n\ndata: ${JSON.stringify({ jsonrpc: "2.0", id: sent.id, error })}\n\n`,
  );
}

/** A `fetch` for an MCP transport. It stops reading an answer at 64 MiB, and refuses it. */
export async function limitedFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const { body, headers, ok, status, statusText } = response;
  if (!body) return response;
  const events = /^text\/event-stream/i.test(headers.get("content-type") ?? "");
  // A stream of notifications is meant to last, so there each event counts alone.
  const lasting =
    init?.method !== "POST" ||
    new Headers(init.headers).get("mcp-method") === "subscriptions/listen";
  const meter = ok && events && lasting ? eventMeter() : totalMeter();

  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if (meter(chunk) <= (ok ? MAX_ANSWER_BYTES : MAX_FAILURE_BYTES)) {
        stream.enqueue(chunk);
        return;
      }
      const refusal = ok && events ? refusalEvent(init?.body) : undefined;
      if (ok && !refusal) throw new Error(ANSWER_TOO_LARGE);
      if (refusal) stream.enqueue(refusal);
      stream.terminate();
    },
  });
  return new Response(body.pipeThrough(limit), { status, statusText, headers });
}
