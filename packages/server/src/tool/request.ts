import { BULK_META_KEY, isPaginationError, PaginationError } from "@mcp-pagination/contract";
import { issuePath } from "@mcp-pagination/lib";
import type { Size } from "../page/limits.js";
import type { CallParams } from "./call.js";
import type { Definition } from "./definition.js";
import { chooseFields } from "./fields.js";
import { unknownArgument, withoutHostArgument } from "./unknown-arguments.js";

export interface PageRequest {
  readonly token: unknown;
  readonly bulk: boolean;
  readonly size: Size;
  /** The rest of the arguments, not yet parsed. */
  readonly own: Record<string, unknown>;
}

/** Models send all of these for an optional argument that they mean to leave out. */
export function present(value: unknown): unknown {
  const blank = typeof value === "string" && ["", "null"].includes(value.trim());
  return blank ? undefined : (value ?? undefined);
}

export function readRequest({ limits }: Definition, params: CallParams): PageRequest {
  const { continuation, pageSize, ...own } = params.arguments ?? {};
  const bulk = params._meta?.[BULK_META_KEY] === true;
  const { items, bytes } = bulk ? limits.bulk : limits.page;
  // A wish that makes no sense is no reason to fail a page.
  const wish = typeof pageSize === "string" ? Number(present(pageSize)) : pageSize;
  const wanted = typeof wish === "number" && !Number.isNaN(wish) ? Math.floor(wish) : Infinity;
  const size = { items: Math.min(items, Math.max(1, wanted)), bytes };
  return { token: present(continuation), bulk, size, own };
}

/** The author's arguments, and the fields that are wanted where that is not all of them. */
export async function parseArguments(
  tool: Definition,
  { own, token }: PageRequest,
): Promise<{ args: unknown; fields: string[] | undefined }> {
  const { fields: wanted, ...others } = own;
  const given = withoutHostArgument(tool, tool.fields ? others : own);
  let unknown: string | undefined;
  try {
    const fields = tool.fields && chooseFields(tool.fields, tool.key, present(wanted));
    const result = (await tool.parseInput?.(given)) ?? { value: {} };
    const args = result.issues ? undefined : result.value;
    unknown = unknownArgument(tool, given, args);
    if (!result.issues && unknown === undefined) return { args, fields };
    const problems = Array.from(
      result.issues ?? [],
      (issue) => `${issuePath(issue) || "(the whole value)"}: ${issue.message}`,
    );
    if (unknown !== undefined) problems.unshift(unknown);
    throw new PaginationError("invalid_arguments", problems.slice(0, 5).join("; "));
  } catch (error) {
    if (token === undefined || unknown !== undefined || !isPaginationError(error)) throw error;
    throw new PaginationError("arguments_changed", "These are not valid, and page 1's were.");
  }
}
