import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { runProxy, serve } from "../../src/run-proxy.js";
import { readMessages } from "../../src/wire/lines.js";

/** What a request of revision 2026-07-28 carries. */
export const MODERN = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
  "io.modelcontextprotocol/clientInfo": { name: "host", version: "1" },
};

export const NEVER = new Promise(() => {});
export const text = (words: string) => ({ type: "text", text: words });
export const json = (value: unknown) => ({ content: [text(JSON.stringify(value))] });
export const until = (check: () => unknown) =>
  vi.waitUntil(check, { interval: 2, timeout: 30_000 });
export const tool = (name: string, properties = {}, more = {}) => ({
  name,
  inputSchema: { type: "object", properties },
  ...more,
});

/** The same, from a host of this name. */
export const from = (name: string) => ({
  ...MODERN,
  "io.modelcontextprotocol/clientInfo": { name, version: "1" },
});

export const verdict = ({ outcome }) => `${outcome.state}/${outcome.reason}`;

/** A host that speaks raw lines to a proxy in this process. */
function hostOf(start) {
  const [input, output, log] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const stop = new AbortController();
  const waiting = new Map();
  let ids = 0;
  const host = {
    lines: [] as string[],
    heard: [],
    log: "",
    input,
    ended: start({ input, output, log, signal: stop.signal }),
    write: (line: string) => void input.write(`${line}\n`),
    send: (message) => host.write(JSON.stringify({ jsonrpc: "2.0", ...message })),
    answerTo: (id) => new Promise((resolve) => waiting.set(id, resolve)),
    ask(method: string, params?, id = ++ids) {
      const answer = host.answerTo(id);
      host.send({ id, method, params });
      return answer;
    },
    call: async (name: string, args = {}, _meta?) =>
      (await host.ask("tools/call", { name, arguments: args, _meta })).result,
    /** The JSON in the first block of a tool's result. */
    json: async (name: string, args = {}, _meta?) =>
      JSON.parse((await host.call(name, args, _meta)).content[0].text),
  };
  log.on("data", (chunk) => (host.log += chunk));
  createInterface({ input: output }).on("line", (line) => {
    const message = JSON.parse(line);
    host.lines.push(line);
    host.heard.push(message);
    if (!message.method) waiting.get(message.id)?.(message);
  });
  onTestFinished(async () => {
    stop.abort();
    await host.ended;
  });
  return host;
}

/** A proxy in front of a real process or address. */
export const proxyTo = (server, options = {}) =>
  hostOf((streams) => runProxy({ server, ...options, ...streams }));

/** A proxy in front of handlers, by method. What one throws is its JSON-RPC error. */
export function proxyOver(handlers, options = {}) {
  const stdout = new PassThrough();
  const server = {
    lines: [] as string[],
    heard: [],
    got: (method: string) => server.heard.filter((message) => message.method === method),
    write: (line: string) => void stdout.write(`${line}\n`),
    send: (message) => server.write(JSON.stringify({ jsonrpc: "2.0", ...message })),
    die: () => {},
  };
  async function take(line: string) {
    const message = JSON.parse(line);
    const { id, method, params = {} } = message;
    server.lines.push(line);
    server.heard.push(message);
    if (id === undefined || !method) return;
    try {
      if (!handlers[method]) throw { code: -32601, message: "Method not found" };
      server.send({ id, result: await handlers[method](params, id) });
    } catch ({ code = -32603, message }) {
      server.send({ id, error: { code, message } });
    }
  }
  const host = hostOf((streams) =>
    serve({ server: { command: "unused" }, ...options, ...streams }, (events) => {
      readMessages(stdout, 12 * 2 ** 20, (message) => events.receive(message));
      server.die = () => events.ended("The server exited with code 3.", false);
      return { send: (message) => void take(message.text), close: async () => {} };
    }),
  );
  return { host, server };
}

/** The same for a server that has only tools. */
export const proxyOverTools = (tools, call, options = {}) =>
  proxyOver(
    {
      "tools/list": () => ({ tools }),
      "tools/call": (params, id) => call(params.arguments ?? {}, params, id),
    },
    options,
  );

export const ROWS = Array.from({ length: 250 }, (_, n) => ({
  id: n + 1,
  status: { name: n % 5 === 0 ? "open" : "closed" },
}));

export const LIST = tool("list_rows", { cursor: { type: "string" } });

export function pageOf({ cursor = "at-0" }, rows = ROWS) {
  const end = Number(cursor.slice(3)) + 50;
  const more = end < rows.length;
  return {
    results: rows.slice(end - 50, end),
    has_more: more,
    next_cursor: more ? `at-${end}` : null,
  };
}
