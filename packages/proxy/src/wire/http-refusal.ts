import { clip, INTERNAL_ERROR, oneLine, retryAfterMs } from "@mcp-pagination/lib";
import { redirectOf } from "./http-answers.js";
import { parseMessages, type RpcError } from "./message.js";

const WRONG_ADDRESS = "Is that its MCP address? A server with the old SSE transport needs --sse.";
const CAUSES: Readonly<Record<number, string>> = {
  401: "Check its credentials. A server that signs in through a browser needs --oauth.",
  403: "Access is forbidden: the credentials lack a permission, or a firewall keeps this computer out.",
  404: `Nothing is there. ${WRONG_ADDRESS}`,
  405: `That address takes no POST. ${WRONG_ADDRESS}`,
  413: "The request is too large for it.",
};

function causeOf(response: Response, url: URL, waitMs: number | undefined): string | undefined {
  const { status, headers } = response;
  const target = redirectOf(response, url);
  if (target) {
    // Its query may hold a key, or the state of a sign-in.
    const place = clip(target.origin + target.pathname, 200);
    return `It redirects to ${place}, which is not followed. If the server has moved, give that address.`;
  }
  // GitHub's rate limit is a 403 with a wait.
  if (waitMs !== undefined) return `Retry after ${Math.ceil(waitMs / 1000)} s.`;
  const challenge = headers.get("www-authenticate") ?? "";
  if (!challenge.includes("insufficient_scope")) return CAUSES[status];
  const scope = /[ ,]scope="?([^",]{1,200})/.exec(challenge)?.[1];
  return `Access is forbidden: the token lacks ${scope ? `the scope ${scope}` : "a scope"}.`;
}

export function errorIn(body: string): RpcError | undefined {
  const [sent] = parseMessages(body);
  return sent?.kind === "answer" ? sent.error : undefined;
}

/** The error for a request that was refused. One of the protocol's own keeps its code and data. */
export async function refusalOf(
  response: Response,
  url: URL,
  redact: (text: string) => string,
): Promise<RpcError> {
  const { status, headers } = response;
  const body = redact(await response.text());
  const error = errorIn(body);
  if (error && (status === 400 || status === 404)) return error;
  // A redirect's body repeats its target, query and all.
  const said = status < 400 ? "" : clip(oneLine(error?.message ?? body), 300).replace(/\.$/, "");
  const wait = retryAfterMs(headers);
  const cause = causeOf(response, url, wait);
  return {
    code: INTERNAL_ERROR,
    message: `The server answered HTTP ${status}${said && `: ${said}`}.${cause ? ` ${redact(cause)}` : ""}`,
    ...(wait !== undefined && { data: { retryAfterMs: wait } }),
  };
}
