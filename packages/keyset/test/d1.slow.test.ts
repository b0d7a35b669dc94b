import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { afterAll } from "vitest";
import { sqlite } from "../src/sqlite/index.js";
import { ENGINES } from "./sql/engines.js";

const WORKER = `
  import { keyset } from "./index.js";
  import { sqlite } from "./sqlite/index.js";

  let db;

  export default {
    async fetch(request, env) {
      const { sql, options, method, asked } = await request.json();
      if (sql) return Response.json((await env.DB.prepare(sql).all()).results);
      const answer = await keyset((db ??= sqlite(env.DB)), options)[method](asked);
      const positions = method === "read" && answer.items.map((_, at) => answer.positionAfter(at));
      return Response.json(positions ? { ...answer, positions } : answer);
    },
  };`;

const { outputFiles } = await build({
  stdin: { contents: WORKER, resolveDir: fileURLToPath(new URL("../src", import.meta.url)) },
  bundle: true,
  format: "esm",
  write: false,
});

// Without nodejs_compat. `cf: false` keeps it from fetching a file.
const workerd = new Miniflare({
  cf: false,
  modules: true,
  script: outputFiles[0].text,
  compatibilityDate: "2026-04-01",
  d1Databases: ["DB"],
});
afterAll(() => workerd.dispose());

async function call(message) {
  const body = JSON.stringify(message);
  const response = await workerd.dispatchFetch("http://localhost/", { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A source whose every read runs inside workerd. */
const inWorkerd = (options) => ({
  async read(asked) {
    const { positions, ...batch } = await call({ options, method: "read", asked });
    return { ...batch, positionAfter: (at) => positions[at] };
  },
  readAll: (asked) => call({ options, method: "readAll", asked }),
  lookup: async (asked) =>
    (await call({ options, method: "lookup", asked })).map((item) => item ?? undefined),
});

// The random walks and the shared suite run inside. The other cases reach D1 through its binding.
const open = async () => ({
  db: sqlite(await workerd.getD1Database("DB")),
  keyset: inWorkerd,
  all: (sql) => call({ sql }),
  close() {},
});

ENGINES.splice(0, Infinity, ["D1", "sqlite", true, open]);
await import("./sql/cases.js");
await import("./sql/properties.js");
await import("./sql/sqlite.js");
