import { once } from "node:events";
import { createServer, request } from "node:http";

/** A plain load balancer. It takes turns, and drops a replica only once a request to it has failed. */
export async function roundRobin(urls: string[]) {
  const healthy = [...urls];
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    const url = healthy[turn++ % healthy.length];
    const { method, headers } = incoming;
    const upstream = request(url, { method, headers }, (response) => {
      response.on("error", () => outgoing.destroy());
      response.pipe(outgoing.writeHead(response.statusCode, response.headers));
    });
    upstream.on("error", () => {
      if (healthy.includes(url)) healthy.splice(healthy.indexOf(url), 1);
      if (outgoing.headersSent) outgoing.destroy();
      else outgoing.writeHead(502).end();
    });
    incoming.pipe(upstream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/mcp`,
    stop: () => server.close().closeAllConnections(),
  };
}
