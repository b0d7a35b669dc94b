import type { Reporter, TestModule } from "vitest/node";

const dataDir = process.env.TEST_DATA_DIR;

/** In CI every service is there, so only the lack of outside data excuses a skipped test. */
export const noSkips: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]) {
    const all = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    // Not every machine lets a real host be installed, or cut off from the network.
    const hosts = all.filter(({ module }) => module.moduleId.includes("/tests/hosts/"));
    for (const test of hosts) console.error(`Skipped: ${test.fullName}. ${test.result().note}`);
    const skipped = all.filter((test) => !hosts.includes(test));
    const why = dataDir ? "in CI" : "for lack of outside data (TEST_DATA_DIR)";
    for (const test of skipped) console.error(`Skipped ${why}: ${test.fullName}`);
    if (skipped.length > 0 && dataDir) process.exitCode = 1;
  },
};
