export { PaginationError } from "@mcp-pagination/contract";
export type { HandlerContext } from "./adapters/handler.js";
export type { CatalogServer } from "./adapters/lists.js";
export type { FastMcpServer, ToolServer } from "./adapters/register.js";
export type { CatalogEntry, CatalogOptions, ListOptions } from "./catalog/options.js";
export type { Limit, ToolLimits } from "./page/limits.js";
export {
  createPager,
  type DefinedTool,
  type PagedTool,
  type Pager,
  type SummaryTool,
} from "./pager.js";
export type { ApiSourceOptions, UpstreamPage, UpstreamRequest } from "./sources/api-options.js";
export { apiSource } from "./sources/api-source.js";
export { arraySource, type ArraySourceOptions } from "./sources/array-source.js";
export { nextLink, responseJson, type UpstreamResponse } from "./sources/http.js";
export { textSource, type TextLine } from "./sources/text-source.js";
export type {
  Summary,
  SummaryFigures,
  SummaryLimits,
  SummaryOptions,
  SummaryResult,
} from "./summary/options.js";
export type { CallContext, CallParams, PageResult } from "./tool/call.js";
export type {
  Access,
  AuthorizeContext,
  ConsistencyMode,
  DefineOptions,
  SourceContext,
  ToolAnnotations,
  ToolOptions,
} from "./tool/options.js";
export type { AuthInfo, Caller, Identify, Identity } from "./walk/caller.js";
export type { PagerEvent } from "./walk/event.js";
export type { PagerOptions, Quotas } from "./walk/runtime.js";
