export { check } from "./check/check.js";
export type { CheckedTool, CheckOptions } from "./check/options.js";
export type { CheckId, CheckReport, CheckResult, CheckVerdict } from "./check/report.js";
export type { AwkwardRow } from "./source/awkward-rows.js";
export type {
  LoadedFixture,
  LoadedSuiteOptions,
  SourceAbility,
  SourceCase,
  SourceFixture,
  SourceSuiteOptions,
} from "./source/options.js";
export { sourceSuite } from "./source/source-suite.js";
export type { StandEntry } from "./stand/entries.js";
export { STAND_FAULTS, type StandFault } from "./stand/faults/all.js";
export type { StandListener } from "./stand/http.js";
export type { StandTransport } from "./stand/in-process.js";
export type { StandRequest } from "./stand/methods.js";
export type { StandList, StandOptions } from "./stand/options.js";
export { createStand, type Stand } from "./stand/stand.js";
