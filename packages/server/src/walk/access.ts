import { isPaginationError, PaginationError, type Gap } from "@mcp-pagination/contract";
import { clip, isRecord, refuseUnknown } from "@mcp-pagination/lib";
import { MAX_DETAIL } from "../page/advance.js";
import { canonicalSets } from "./canonical.js";

interface Grant {
  readonly scope: Readonly<Record<string, unknown>> | undefined;
  readonly denied: readonly Gap[];
  /** Equal for equal grants. */
  readonly text: string;
}

const MAX_NAMED = 20;

function deniedGaps(denied: readonly string[]): Gap[] {
  const rest = denied.length - MAX_NAMED;
  const details = [...denied.slice(0, MAX_NAMED), ...(rest > 0 ? [`and ${rest} more`] : [])];
  return details.map((detail) => ({ reason: "access_denied", detail: clip(detail, MAX_DETAIL) }));
}

function toGrant(access: unknown): Grant {
  // A callback that returns false or nothing meant to refuse, and must not open the door.
  if (!isRecord(access) || !(access.scope === undefined || isRecord(access.scope))) {
    throw new TypeError("authorize must return { scope?: an object, denied?: an array }.");
  }
  refuseUnknown("What authorize returns", access, ["scope", "denied"]);
  const { scope } = access;
  const denied = [...new Set(((access.denied ?? []) as readonly unknown[]).map(String))];
  const granted = Object.values(scope ?? {});
  const isEmpty = (part: unknown): boolean => Array.isArray(part) && part.length === 0;
  if (denied.length > 0 && granted.length > 0 && granted.every(isEmpty)) {
    throw new PaginationError("access_denied", "None of the request is readable.");
  }
  return { scope, denied: deniedGaps(denied), text: canonicalSets({ scope, denied }) };
}

/** Asks the author what this caller may read now. A token is a position, never a permission. */
export async function authorize(ask: () => unknown, midWalk: boolean): Promise<Grant> {
  try {
    return toGrant(await ask());
  } catch (cause) {
    if (!(midWalk && isPaginationError(cause) && cause.code === "access_denied")) throw cause;
    throw new PaginationError("access_changed", "Access was withdrawn.", { cause });
  }
}
