import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { messageOf } from "@mcp-pagination/lib";
import { log } from "../log.js";
import type { Context } from "../mcp/context.js";
import type { Settings } from "../settings.js";
import { UserError } from "../user-error.js";
import { httpApp, LOOPBACK } from "./app.js";

const GRACE_MS = 10_000;

/** Starts serving. The function returned stops it, after the requests in flight have ended. */
export async function listen(
  shared: Omit<Context, "reader">,
  settings: Settings,
  { host, port }: { readonly host: string; readonly port: number },
): Promise<() => Promise<void>> {
  const hostname = isIPv6(host) ? `[${host}]` : host;
  if (!LOOPBACK.includes(hostname) && !settings.ALLOWED_HOSTS) {
    throw new UserError(
      "To listen beyond loopback, set ALLOWED_HOSTS to the names that clients use.",
    );
  }
  const server = createServer(httpApp(shared, settings)).listen(port, host);
  await once(server, "listening").catch((error: unknown) => {
    throw new UserError(`Cannot listen: ${messageOf(error)}`);
  });
  log.info(
    { url: `http://${hostname}:${(server.address() as AddressInfo).port}/mcp` },
    "listening",
  );

  return async () => {
    const sweep = setInterval(() => server.closeIdleConnections(), 100);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await once(server.close(), "close");
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}
