import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

// The base tsconfig has no `paths`, so sibling packages stay imports and are not bundled.
const shared: Options = {
  target: "node20",
  tsconfig: "../../tsconfig.base.json",
  clean: true,
  removeNodeProtocol: false,
};

/** `npm run typecheck` checks the types, so the declarations are only written. */
export function library(entry: Record<string, string>): Options {
  return { ...shared, entry, format: ["esm", "cjs"], dts: { compilerOptions: { noCheck: true } } };
}

export function program(entry: Record<string, string>): Options {
  return { ...shared, entry, format: ["esm"] };
}

/** CommonJS has no `import.meta.url`. The proxy hands it to `createRequire`, which takes a path too. */
export const ownLocation: Options["esbuildOptions"] = (options, { format }) => {
  if (format === "cjs") options.define = { ...options.define, "import.meta.url": "__filename" };
};

export const SMALL_ZOD = /^zod\/v4-mini$/;

/**
 * Copies in the few parts of the contract and of zod that a client uses. Importing either would load
 * all of zod, with its messages in every language: 13 MB in each proxy.
 */
export function forClients(options: Options): Options {
  const source = fileURLToPath(new URL("packages/contract/src/index.ts", import.meta.url));
  return {
    ...options,
    noExternal: [/^@mcp-pagination\/contract$/, SMALL_ZOD],
    esbuildOptions(build, context) {
      build.alias = { "@mcp-pagination/contract": source };
      options.esbuildOptions?.(build, context);
    },
  };
}
