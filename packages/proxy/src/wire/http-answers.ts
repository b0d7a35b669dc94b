import { limitedFetch } from "@mcp-pagination/lib";
import { createParser } from "eventsource-parser";

/** Where a stream of events had come to, so that it can be taken up again. */
export interface StreamPlace {
  lastEventId?: string | undefined;
  retryMs: number;
}

const REDIRECTS = [301, 302, 303, 307, 308];

export function redirectOf({ status, headers }: Response, from: URL): URL | undefined {
  const location = REDIRECTS.includes(status) && headers.get("location");
  return location && URL.canParse(location, from.href) ? new URL(location, from) : undefined;
}

/**
 * Follows a redirect as the SDKs do: within the origin or to its https form, since the headers may
 * hold a credential, and not by 301, 302 or 303 where that would turn the request into a GET.
 */
export async function fetchWithin(url: URL, init: RequestInit): Promise<Response> {
  const origins = [url.origin, ...(url.port ? [] : [`https://${url.hostname}`])];
  for (let hops = 0, at = url; ; hops++) {
    const response = await limitedFetch(at, { ...init, redirect: "manual" });
    const target = redirectOf(response, at);
    const keepsMethod = response.status >= 307 || init.method === "GET";
    if (!target || !keepsMethod || hops === 5) return response;
    const downgrades = at.protocol === "https:" && target.protocol !== "https:";
    if (!origins.includes(target.origin) || target.username || downgrades) return response;
    at = target;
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
