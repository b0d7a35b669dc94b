export { isKeysetError, KeysetError, type KeysetErrorCode } from "./core/error.js";
export type {
  KeysetDatabase,
  KeysetOptions,
  SelectQuery,
  SortColumn,
  SplitBy,
  SqlQuery,
} from "./core/options.js";
export { explain, type Explanation } from "./explain/explain.js";
export { keyset, type Keyset } from "./keyset.js";
