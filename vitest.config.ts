import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { noSkips } from "./tests/support/no-skips.js";
import tsconfig from "./tsconfig.json" with { type: "json" };

// Tests import the packages' sources, through the same table as the type checker.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "{tests,examples}/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    reporters: process.env.TEST_REQUIRE_ALL ? ["dot", noSkips] : ["default"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
