import { BULK_META_KEY, PaginationError, type Schema } from "@mcp-pagination/contract";
import { pathOf, validate } from "./validate.js";

/** The `params` of a `tools/call` request. */
export interface CallParams {
  readonly arguments?: Readonly<Record<string, unknown>> | undefined;
  readonly _meta?: Readonly<Record<string, unknown>> | undefined;
}

export interface PageRequest {
  /** Undefined starts a walk. Anything else must prove to be a token. */
  readonly continuation: unknown;
  readonly pageSize: number;
  readonly bulk: boolean;
  /** The tool's own arguments, not yet parsed. */
  readonly own: Record<string, unknown>;
}

/** Models send all of these for an optional argument that they mean to leave out. */
function isAbsent(value: unknown): boolean {
  return value == null || (typeof value === "string" && ["", "null"].includes(value.trim()));
}

/** A wish that makes no sense is no reason to fail a page. */
function wishedSize(value: unknown): number {
  const size = typeof value === "string" && !isAbsent(value) ? Number(value) : value;
  return typeof size === "number" && !Number.isNaN(size) ? Math.max(1, Math.floor(size)) : Infinity;
}

export function readRequest(params: CallParams): PageRequest {
  const { continuation, pageSize, ...own } = params.arguments ?? {};
  return {
    continuation: isAbsent(continuation) ? undefined : continuation,
    pageSize: wishedSize(pageSize),
    bulk: params._meta?.[BULK_META_KEY] === true,
    own,
  };
}

export async function parseArguments(input: Schema | undefined, own: object): Promise<unknown> {
  if (!input) return {};
  const result = await validate(input, own);
  if (!result.issues) return result.value;
  const problems = result.issues.slice(0, 5).map((issue) => `${pathOf(issue)}: ${issue.message}`);
  throw new PaginationError("invalid_arguments", problems.join("; "));
}
