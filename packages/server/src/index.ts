export { PaginationError } from "@mcp-pagination/contract";
export type { AuthInfo, Caller, Identify, Identity } from "./caller.js";
export type { CatalogEntry, CatalogOptions, ListOptions } from "./catalogs/options.js";
export { createPager, type PagedTool, type Pager } from "./pager.js";
export type { Quotas } from "./quotas.js";
export type { PagerOptions } from "./runtime.js";
export type { CatalogServer } from "./sdk/intercept-lists.js";
export type { ToolServer } from "./sdk/register-tool.js";
export type { ApiSourceOptions, UpstreamPage, UpstreamRequest } from "./sources/api-options.js";
export { apiSource } from "./sources/api-source.js";
export { arraySource, type ArraySourceOptions } from "./sources/array-source.js";
export { nextLink, responseJson, type UpstreamResponse } from "./sources/http.js";
export type { PagerEvent } from "./telemetry/event.js";
export type { Limit, ToolLimits } from "./tool/limits.js";
export type {
  Access,
  AuthorizeContext,
  ConsistencyMode,
  SourceContext,
  ToolAnnotations,
  ToolOptions,
} from "./tool/options.js";
export type { CallParams } from "./tool/request.js";
export type { PageResult } from "./tool/result.js";
export type { CallContext } from "./tool/serve-page.js";
