export { detectArguments, type ToolDefinition } from "./detect/arguments.js";
export { explainProfile } from "./detect/explain.js";
export { inspectResult, type Inspection, type InspectOptions } from "./detect/inspect.js";
export type { EachOptions, EachOutcome } from "./each/each-walker.js";
export { walkEach, type EachQuery, type EachWalk } from "./each/walk-each.js";
export { keyOf } from "./key.js";
export type { PageRead, PageRequest, Pages, Reading, Refusal, Token } from "./pages.js";
export { PROFILE_NAMES, type ProfileName } from "./profiles/vendors.js";
export type { CustomPage, ProfileCall, ProfileFunction, ToolOutput } from "./tool/custom.js";
export { parseProfile } from "./profiles/parse-profile.js";
export type { Condition, Profile, Step } from "./profiles/profile.js";
export { collectRange, walkRange, type RangeQuery } from "./ranges/walk-range.js";
export { catalogPages } from "./tool/catalog-pages.js";
export type { TextFormats } from "./text/layout.js";
export { toolPages, type ToolPagesOptions } from "./tool/tool-pages.js";
export type { AgentClient, AnyClient, CallTool, McpClient } from "./client/client.js";
export { limitedFetch } from "./client/limited-fetch.js";
export { tallyResult, type TallyResult, type TallyResultOptions } from "./tally/result.js";
export {
  tally,
  type ExactTally,
  type GroupKey,
  type LowerBound,
  type Tally,
  type TallyOptions,
} from "./tally/tally.js";
export type { Budget, RetryOptions, WalkEvent, WalkOptions } from "./walk/options.js";
export type { Outcome, Verdict } from "./walk/outcome.js";
export { collect, walk, type Collected, type ResumableWalk, type Walk } from "./walk/walk.js";
