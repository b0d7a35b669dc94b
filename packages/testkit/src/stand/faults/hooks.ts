import type { StandFault } from "./all.js";
import { failureFaults } from "./failures.js";
import type { Hooks } from "./fault.js";
import { pageFaults } from "./pages.js";
import { resultFaults } from "./results.js";
import { tokenFaults } from "./tokens.js";

const makers: Record<StandFault, () => Hooks> = {
  ...pageFaults,
  ...tokenFaults,
  ...failureFaults,
  ...resultFaults,
};

export const hooksOf = (faults: readonly StandFault[]): Hooks[] =>
  faults.map((fault) => makers[fault]());
