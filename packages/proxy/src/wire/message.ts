import { INVALID_REQUEST, isRecord, PARSE_ERROR } from "@mcp-pagination/lib";
import { forRewriting, stringify } from "./exact-json.js";
import { Outline } from "./outline.js";

export type Id = string | number;
export type Fields = Record<string, unknown>;

export interface RpcError {
  readonly code: number;
  readonly message: string;
  readonly data?: unknown;
}

// Each message keeps its `text`, which is what is relayed.
export interface Notice {
  readonly kind: "notice";
  readonly text: string;
  readonly method: string;
  readonly params: Fields;
}

export interface Request extends Omit<Notice, "kind"> {
  readonly kind: "request";
  readonly id: Id;
  /** Not to be sent again in a new session, where its tool has to be judged anew. */
  readonly once?: boolean;
}

export interface RpcAnswer {
  readonly kind: "answer";
  readonly text: string;
  /** Null in an error about a message that could not be read. */
  readonly id: Id | null;
  readonly result?: Fields | undefined;
  readonly error?: RpcError | undefined;
}

export type Message = Request | Notice | RpcAnswer;

/** What arrived in place of a message. */
export interface Fault {
  readonly kind: "fault";
  /** Completes "The message…". */
  readonly problem: string;
  readonly code: number;
  readonly meant: "request" | "answer" | "noise";
  readonly id: Id | undefined;
  readonly text: string;
}

const isId = (id: unknown): id is Id => typeof id === "string" || typeof id === "number";

const isError = (error: unknown): error is RpcError =>
  isRecord(error) && Number.isInteger(error.code) && typeof error.message === "string";

export function faultOf(outline: Outline, problem: string, code: number, text = ""): Fault {
  const id = outline.id();
  // A line of a JSON log may have a "result" too, but it is whole, and has no id.
  const logged =
    code === INVALID_REQUEST && text !== "" && id === undefined && !outline.has("jsonrpc");
  const answers = outline.has("result") ? !logged : outline.has("jsonrpc") && id !== undefined;
  const meant = outline.has("method") ? "request" : answers ? "answer" : "noise";
  return { kind: "fault", problem, code, meant, id, text };
}

function classify(text: string, value: unknown): Message | undefined {
  if (!isRecord(value) || value.jsonrpc !== "2.0") return undefined;
  const ids = [value.id, isRecord(value.params) && value.params.requestId];
  const rounded = ids.some((id) => typeof id === "number" && !Number.isSafeInteger(id));
  const { id, method, params, result, error } = rounded ? forRewriting(text, value) : value;
  if (typeof method === "string") {
    if (params != null && typeof params !== "object") return undefined;
    const fields = isRecord(params) ? params : {};
    if (id === undefined) return { kind: "notice", text, method, params: fields };
    return isId(id) ? { kind: "request", text, id, method, params: fields } : undefined;
  }
  // A null beside the other field would make the SDKs drop the answer, and wait for ever.
  if (isId(id) && isRecord(result) && error == null) {
    return error === null
      ? answer(id, forRewriting(text, value).result as Fields)
      : { kind: "answer", text, id, result };
  }
  if (!isError(error) || result != null) return undefined;
  if (!isId(id)) return { kind: "answer", text, id: null, error };
  return result === null ? failure(id, error) : { kind: "answer", text, id, error };
}

/** One line's messages: several where it is a batch, which revision 2025-03-26 allowed. */
export function parseMessages(text: string): (Message | Fault)[] {
  const fault = (part: string, problem: string, code: number): Fault =>
    faultOf(new Outline().add(Buffer.from(part)), problem, code, part);
  const read = (part: string, value: unknown): Message | Fault =>
    classify(part, value) ?? fault(part, "is not valid JSON-RPC", INVALID_REQUEST);
  try {
    const value: unknown = JSON.parse(text);
    if (!Array.isArray(value) || !value.some(isRecord)) return [read(text, value)];
    return forRewriting(text, value).map((each) => read(stringify(each), each));
  } catch {
    return [fault(text, "is not valid JSON", PARSE_ERROR)];
  }
}

export function request(id: Id, method: string, params: Fields): Request {
  const text = stringify({ jsonrpc: "2.0", id, method, params });
  return { kind: "request", text, id, method, params };
}

export function notice(method: string, params: Fields): Notice {
  return { kind: "notice", text: stringify({ jsonrpc: "2.0", method, params }), method, params };
}

export function answer(id: Id, result: Fields): RpcAnswer {
  return { kind: "answer", text: stringify({ jsonrpc: "2.0", id, result }), id, result };
}

export function failure(id: Id | null, error: RpcError): RpcAnswer {
  return { kind: "answer", text: stringify({ jsonrpc: "2.0", id, error }), id, error };
}

/** An answer's result, to be changed and sent on. */
export function resultToRewrite({ text, result }: RpcAnswer): Fields {
  return forRewriting(text, { result }).result ?? {};
}

/** The revision that a request names. Only those from 2026-07-28 on name one. */
export function revisionOf({ _meta }: Fields): string | undefined {
  const revision = isRecord(_meta) && _meta["io.modelcontextprotocol/protocolVersion"];
  return typeof revision === "string" ? revision : undefined;
}

export function progressTokenOf({ _meta }: Fields): unknown {
  return isRecord(_meta) ? _meta.progressToken : undefined;
}

/** What the proxy's own requests take over from the host's. Progress would be another call's. */
export function inherited({ _meta }: Fields): { _meta?: Fields } {
  const kept = Object.entries(isRecord(_meta) ? _meta : {}).filter(
    ([name]) => name !== "progressToken",
  );
  return kept.length > 0 ? { _meta: Object.fromEntries(kept) } : {};
}
