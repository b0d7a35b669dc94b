import type { Reporter, TestModule } from "vitest/node";

/** In CI every service is there, so a skipped test is one that nobody runs. */
export const noSkips: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const test of skipped) console.error(`Skipped in CI: ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};
