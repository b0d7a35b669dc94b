// Confines a published server: its HTTP goes to the mock at MOCK_PORT, whatever the address, no
// other socket opens but to the test database at SERVICE, and it writes only in its throw-away home.
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";

const host = "127.0.0.1";
const port = Number(process.env.MOCK_PORT);

const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const to = typeof first === "object" ? first : { port: first, host: second };
  if (to.path || ![`${host}:${port}`, process.env.SERVICE].includes(`${to.host}:${to.port}`))
    throw new Error("Only the mock may be reached.");
  return connect.apply(this, args);
};

const { fetch } = globalThis;
globalThis.fetch = (input, init) => {
  const { pathname, search } = new URL(input.url ?? input);
  const url = `http://${host}:${port}${pathname}${search}`;
  return fetch(input instanceof Request ? new Request(url, input) : url, init);
};

const { request } = http;
http.request = https.request = (...args) => {
  const url =
    typeof args[0] === "string" || args[0] instanceof URL ? new URL(args.shift()) : undefined;
  const {
    method,
    headers,
    path = url.pathname + url.search,
  } = typeof args[0] === "object" ? args.shift() : {};
  return request({ host, port, method, headers, path }, ...args);
};

for (const name of ["mkdirSync", "writeFileSync"]) {
  const write = fs[name];
  fs[name] = (path, ...rest) => {
    if (!String(path).startsWith(process.env.HOME)) throw new Error("Only HOME may be written.");
    return write(path, ...rest);
  };
}
syncBuiltinESMExports();
