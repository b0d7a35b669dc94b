import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const issues = Array.from({ length: 250 }, (_, at) => ({ id: at + 1, title: `Issue ${at + 1}` }));

/** A REST API on loopback. It gives each next page as a cursor, and as a Link header. */
const http = createServer((request, response) => {
  const query = new URL(request.url ?? "", "http://127.0.0.1").searchParams;
  const after = Number(query.get("cursor"));
  const data = issues.filter(({ id }) => id > after).slice(0, Number(query.get("limit")));
  const last = data.at(-1)?.id;
  const next = last === undefined || last === issues.length ? null : String(last);
  if (next) response.setHeader("link", `</issues?limit=${data.length}&cursor=${next}>; rel="next"`);
  response.setHeader("connection", "close").end(JSON.stringify({ data, next_cursor: next }));
});
await once(http.listen(0, "127.0.0.1").unref(), "listening");

export const api = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
