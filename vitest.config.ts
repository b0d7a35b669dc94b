import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";
import { noSkips } from "./tests/support/no-skips.js";
import tsconfig from "./tsconfig.json" with { type: "json" };

// Tests import the packages' sources, through the same table as the type checker.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)),
}));

const tests = (name: string): string[] => [
  `{packages,apps}/*/test/**/${name}.test.ts`,
  `{tests,examples}/**/${name}.test.ts`,
];

/** These mock modules or change what is global, so each gets a process of its own. */
const APART = [
  "{apps/agent-client,packages/cli}/test/*.test.ts",
  "packages/keyset/test/sql.test.ts",
  "packages/lib/test/rules.test.ts",
  "packages/server/test/tool/telemetry.test.ts",
  "examples/examples.test.ts",
];

export default defineConfig({
  resolve: { alias },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: tests("*"),
          exclude: [...defaultExclude, ...tests("*.slow"), ...APART],
          // Loading the SDKs again for each file would take longer than its tests.
          isolate: false,
        },
      },
      {
        extends: true,
        test: { name: "apart", include: APART, exclude: [...defaultExclude, ...tests("*.slow")] },
      },
      { extends: true, test: { name: "slow", include: tests("*.slow") } },
    ],
    maxWorkers: "100%",
    coverage: { include: ["{packages,apps}/*/src/**"], reporter: ["text-summary", "html"] },
    setupFiles: ["tests/support/seed.ts"],
    reporters: process.env.TEST_REQUIRE_ALL ? ["dot", noSkips] : ["default"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
