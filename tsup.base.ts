import type { Options } from "tsup";

// The base tsconfig has no `paths`, so sibling packages stay imports and are not bundled.
const shared: Options = {
  target: "node20",
  tsconfig: "../../tsconfig.base.json",
  clean: true,
  removeNodeProtocol: false,
};

export function library(entry: Record<string, string>): Options {
  return { ...shared, entry, format: ["esm", "cjs"], dts: true };
}

export function program(entry: Record<string, string>): Options {
  return { ...shared, entry, format: ["esm"] };
}

/** CommonJS has no `import.meta.url`. The proxy hands it to `createRequire`, which takes a path too. */
export const ownLocation: Options["esbuildOptions"] = (options, { format }) => {
  if (format === "cjs") options.define = { ...options.define, "import.meta.url": "__filename" };
};
