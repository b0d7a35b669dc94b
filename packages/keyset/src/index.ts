export type { KeysetDatabase } from "./database.js";
export { isKeysetError, KeysetError, type KeysetErrorCode } from "./error.js";
export { explain, type Explanation } from "./explain/explain.js";
export { keyset } from "./keyset.js";
export type {
  BuilderQuery,
  KeysetOptions,
  OrderBy,
  Params,
  SplitValue,
  SqlQuery,
} from "./options.js";
export type { Keyset } from "./reader.js";
