export {
  collectTools,
  type CollectTool,
  type CollectTools,
  type CollectToolsOptions,
} from "./collect-tools.js";
export { runProxy } from "./run-proxy.js";
export type { ProxyOptions, ToolOptions } from "./settings.js";
