import { clip, limitedFetch, oneLine } from "@mcp-pagination/lib";
import { createParser } from "eventsource-parser";
import { INTERNAL_ERROR, parseMessages, type RpcError } from "./message.js";

/** Where a stream of events had come to, so that it can be taken up again. */
export interface StreamPlace {
  lastEventId?: string | undefined;
  retryMs: number;
}

/** Follows a redirect only within the origin, since the headers may hold a credential. */
export async function fetchWithin(url: URL, init: RequestInit): Promise<Response> {
  for (let hops = 0, target = url; ; hops++) {
    const response = await limitedFetch(target, { ...init, redirect: "manual" });
    const location = [307, 308].includes(response.status) && response.headers.get("location");
    if (!location || hops === 5) return response;
    target = new URL(location, target);
    if (target.origin !== url.origin) return response;
    await response.body?.cancel();
  }
}

export function isEventStream({ headers }: Response): boolean {
  return /^text\/event-stream/i.test(headers.get("content-type") ?? "");
}

export async function readEvents(
  { body }: Response,
  place: StreamPlace,
  take: (data: string) => void,
  backlog: () => Promise<void> | undefined,
): Promise<void> {
  const parser = createParser({
    onRetry: (ms) => (place.retryMs = ms),
    onEvent({ id, event = "message", data }) {
      place.lastEventId = id ?? place.lastEventId;
      if (event === "message" && data) take(data);
    },
  });
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    parser.feed(text);
    await backlog();
  }
}

const SIGN_IN =
  " Check its credentials. A server that signs in through a browser is reached with: -- npx mcp-remote URL";

/** The error for a request that was refused. One of the protocol's own keeps its code and data. */
export async function refusalOf(
  response: Response,
  redact: (text: string) => string,
): Promise<RpcError> {
  const { status, headers } = response;
  const body = redact(await response.text());
  const [sent] = parseMessages(body);
  const error = sent?.kind === "answer" ? sent.error : undefined;
  if (error && (status === 400 || status === 404)) return error;
  const said = clip(oneLine(error?.message ?? body), 300);
  const wait = Number(headers.get("retry-after") ?? NaN);
  return {
    code: INTERNAL_ERROR,
    message: `The server answered HTTP ${status}${said ? `: ${said}` : "."}${status === 401 ? SIGN_IN : ""}`,
    ...(wait >= 0 && { data: { retryAfterMs: wait * 1000 } }),
  };
}
