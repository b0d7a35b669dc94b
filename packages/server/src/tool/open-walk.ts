import {
  isPaginationError,
  PaginationError,
  type Consistency,
  type Source,
} from "@mcp-pagination/contract";
import { digest, newWalkId, type WalkState } from "@mcp-pagination/cursor";
import type { Caller } from "../caller.js";
import { canonical } from "../canonical.js";
import type { Runtime } from "../runtime.js";
import { authorize, type Grant } from "./access.js";
import type { Progress } from "./advance.js";
import { checkMode, type Definition } from "./definition.js";
import type { SourceContext } from "./options.js";
import { parseArguments, type PageRequest } from "./request.js";

/** A walk that this caller may read the next page of. */
export interface Walk {
  readonly progress: Progress;
  readonly grant: Grant;
  readonly context: SourceContext<unknown, unknown>;
  readonly source: Source<unknown>;
  /** Undefined where the source makes no promise. */
  readonly consistency: Consistency | undefined;
}

export interface Call {
  readonly request: PageRequest;
  readonly caller: Caller;
  /** From the token, after page 1. */
  readonly state: WalkState | undefined;
  readonly signal: AbortSignal | undefined;
}

const argumentsChanged = (): PaginationError =>
  new PaginationError("arguments_changed", "The arguments differ from page 1's.");

async function argumentsOf(tool: Definition, { request, state }: Call): Promise<unknown> {
  try {
    return await parseArguments(tool.options.input, request.own);
  } catch (error) {
    // Page 1's arguments were valid, so these are others.
    throw state && isPaginationError(error) ? argumentsChanged() : error;
  }
}

async function cutoffOf(tool: Definition, args: unknown, caller: Caller): Promise<number> {
  const now = new Date();
  const cutoff: unknown = tool.options.cutoff
    ? await tool.options.cutoff({ args, caller, now })
    : now;
  if (cutoff instanceof Date && !Number.isNaN(cutoff.getTime())) return cutoff.getTime();
  throw new TypeError(`The cutoff of ${tool.name} must return a valid Date.`);
}

/** Starts a walk, or checks that the arguments, the access and the query are still page 1's. */
export async function openWalk(runtime: Runtime, tool: Definition, call: Call): Promise<Walk> {
  const { caller, state, signal } = call;
  const { consistency: chosen = "live", version } = tool.options;

  const args = await argumentsOf(tool, call);
  const argsDigest = digest(canonical(args));
  if (state && state.digests.args !== argsDigest) throw argumentsChanged();

  const grant = await authorize(tool, { args, caller, signal }, state !== undefined);
  const scopeDigest = digest(grant.text);
  if (state && state.digests.scope !== scopeDigest) {
    throw new PaginationError("access_changed", "The scope differs from page 1's.");
  }

  const cutoff = state?.cutoff ?? (await cutoffOf(tool, args, caller));
  const context = { args, caller, signal, scope: grant.scope, cutoff: new Date(cutoff) };
  const mode = checkMode(typeof chosen === "function" ? chosen({ args }) : chosen, tool.options);
  const source = await tool.options.source(context);
  const sourceDigest = digest(canonical([source.fingerprint, version, mode, tool.key]));
  if (state && state.digests.source !== sourceDigest) {
    throw new PaginationError("expired", "The tool's query, order or version has changed.");
  }

  const progress = state ?? {
    walk: newWalkId(),
    page: 0,
    delivered: 0,
    cutoff,
    expiresAt: Date.now() + runtime.ttlMs,
    digests: { args: argsDigest, scope: scopeDigest, source: sourceDigest },
    position: undefined,
  };
  const consistency = mode === "live" ? source.consistency : mode;
  return { progress, grant, context, source, consistency };
}
