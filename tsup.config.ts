// Bundles every workspace from source into the root package, so that one git URL installs them all.
import { defineConfig } from "tsup";
import manifest from "./package.json" with { type: "json" };
import { emitTypes, typesOf } from "./scripts/emit-types.mjs";
import tsconfig from "./tsconfig.json" with { type: "json" };
import { ownLocation, SMALL_ZOD } from "./tsup.base.js";

const libraries = Object.entries(tsconfig.compilerOptions.paths)
  .map(([name, [path]]) => [name.replace("@mcp-pagination/", ""), path])
  .filter(([name]) => `./${name}` in manifest.exports);

emitTypes(libraries.map(([, path]) => path));
const paths = Object.entries(tsconfig.compilerOptions.paths);
const dts = {
  entry: Object.fromEntries(libraries.map(([name, path]) => [name, typesOf(path)])),
  compilerOptions: {
    paths: Object.fromEntries(paths.map(([name, [path]]) => [name, [typesOf(path)]])),
  },
};

// Splitting gives the entry points one copy of the code that they share.
const shared = {
  target: "node20",
  splitting: true,
  removeNodeProtocol: false,
  noExternal: [SMALL_ZOD],
};

export default defineConfig([
  {
    ...shared,
    entry: Object.fromEntries(libraries),
    format: ["esm", "cjs"],
    dts,
    esbuildOptions: ownLocation,
    clean: ["!bin/**"],
  },
  {
    ...shared,
    entry: {
      "mcp-pagination": "packages/cli/src/main.ts",
      "ticket-server": "apps/ticket-server/src/main.ts",
      "ticket-report": "apps/agent-client/src/main.ts",
      "tables-worker": "packages/proxy/src/tables/engine/worker.ts",
    },
    format: ["esm"],
    outDir: "dist/bin",
    clean: true,
  },
]);
