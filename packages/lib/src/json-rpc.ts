export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;
/** The official SDKs' own code. */
export const TIMED_OUT = -32001;

/** The official SDKs close a stdio connection on a longer message. */
export const MAX_STDIO_BYTES: number = 10 * 2 ** 20;
