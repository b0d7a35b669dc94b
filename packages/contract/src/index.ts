export { CATALOGS, CONSISTENCY_META_KEY, type CatalogName, type CatalogShape } from "./catalogs.js";
export { isPaginationError, PaginationError, type PaginationErrorOptions } from "./error.js";
export { pageSchema, type WirePage } from "./page-schema.js";
export {
  BULK_META_KEY,
  CONTRACT_VERSION,
  type Consistency,
  type Coverage,
  type ErrorCode,
  type Gap,
  type GapReason,
  type Page,
  type PageError,
  type PageState,
  type Total,
} from "./page.js";
export { parsePage, type ParsedPage } from "./parse-page.js";
export type {
  Batch,
  ItemKey,
  Lookup,
  LookupRequest,
  Position,
  ReadAllRequest,
  ReadRequest,
  Source,
  WholeSet,
} from "./source.js";
export type { InputOf, OutputOf, Schema } from "./schema.js";
