export { runProxy } from "./run-proxy.js";
export type { ProxyOptions } from "./settings.js";
