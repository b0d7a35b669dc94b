import type { Reporter, TestModule } from "vitest/node";

const dataDir = process.env.TEST_DATA_DIR;

/** In CI every service is there, so only the lack of outside data excuses a skipped test. */
export const noSkips: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    const why = dataDir ? "in CI" : "for lack of outside data (TEST_DATA_DIR)";
    for (const test of skipped) console.error(`Skipped ${why}: ${test.fullName}`);
    if (skipped.length > 0 && dataDir) process.exitCode = 1;
  },
};
