import type { Page } from "@mcp-pagination/contract";
import { fillPage, type Read } from "../page/fill.js";
import { itemsJson } from "../page/fit.js";
import { checkDistinct, parseItems, type ItemRules } from "../page/items.js";
import { authorize } from "../walk/access.js";
import type { Caller } from "../walk/caller.js";
import { canonical } from "../walk/canonical.js";
import { frozenReader } from "../walk/frozen-reader.js";
import { freeze, storedSet, type FrozenSet } from "../walk/frozen-set.js";
import { readBatch, type CoreSource } from "../walk/read-batch.js";
import type { Runtime } from "../walk/runtime.js";
import { takeStep, type Served, type Step } from "../walk/step.js";
import type { CallContext, CallParams, PageResult } from "./call.js";
import { NEEDS_KEY, type Definition } from "./definition.js";
import { failedPage } from "./failure.js";
import { project } from "./fields.js";
import { lookupInSource, runsOnce } from "./recheck.js";
import { parseArguments, readRequest, type PageRequest } from "./request.js";

async function cutoffOf(tool: Definition, args: unknown, caller: Caller): Promise<number> {
  const { options } = tool;
  const now = new Date();
  const cutoff: unknown = options.cutoff ? await options.cutoff({ args, caller, now }) : now;
  if (cutoff instanceof Date && !Number.isNaN(cutoff.getTime())) return cutoff.getTime();
  throw new TypeError(`The cutoff of ${tool.name} must return a valid Date.`);
}

function liveReader(source: CoreSource, rules: ItemRules, bestEffort = false): Read {
  return async (request) => {
    const batch = await readBatch(source, request);
    const items = await parseItems(rules, batch.items);
    // Offsets shift, so such a source may honestly show an item twice, before and after an edit.
    const shifts = !source.keyless && (bestEffort || batch.consistency === "best-effort");
    if (!shifts) checkDistinct(rules, items);
    return { ...batch, items };
  };
}

/** Checks that the arguments, the access and the query are still page 1's, and fills the page. */
async function nextPage(
  runtime: Runtime,
  tool: Definition,
  request: PageRequest & CallContext,
  step: Step,
): Promise<Served<Page>> {
  const { name, options, limits } = tool;
  const { size, signal } = request;
  const { caller, state } = step;

  const { args, fields } = await parseArguments(tool, request);
  step.pin("args", canonical(fields ? [args, fields] : args));
  const ask = (): unknown => (options.authorize ? options.authorize({ args, caller, signal }) : {});
  const { scope, denied, text } = await authorize(ask, !!state);
  step.pin("scope", text);

  const cutoff = state?.cutoff ?? (await cutoffOf(tool, args, caller));
  const context = { args, caller, signal, scope, cutoff: new Date(cutoff) };
  let cutoffUsed = state?.cutoffUsed === true;
  const watched = {
    ...context,
    get cutoff() {
      cutoffUsed = true;
      return context.cutoff;
    },
  };
  const mode = typeof tool.mode === "function" ? tool.mode(args) : tool.mode;
  const once = mode === "snapshot" && runsOnce(options);
  const source: CoreSource | undefined = once && state ? undefined : await options.source(watched);
  step.pin(
    "source",
    canonical([once ? undefined : source?.fingerprint, options.version, mode, tool.key]),
  );

  // The pieces of a text may be equal, and by any key a reader would drop them as repeats.
  const byPlace = source?.keyless === true && source.consistency === "live";
  if (byPlace && once && tool.key) throw new TypeError(`The source of ${name} takes no key.`);
  if (!tool.key && !byPlace && mode !== "snapshot") throw new TypeError(NEEDS_KEY);
  const rules = byPlace ? { ...tool, key: undefined } : tool;

  const progress = await step.enter(cutoff);
  let set: FrozenSet | undefined;
  let reader: Read;
  if (source && mode === "live") {
    reader = liveReader(source, rules, progress.bestEffort);
  } else {
    const lookup = (await options.lookup?.(context)) ?? lookupInSource(runtime, tool, source);
    const freezing = { rules, snapshot: mode === "snapshot", limit: limits.frozen, signal };
    set =
      source && !state
        ? await freeze(runtime, caller, progress, { ...freezing, source })
        : storedSet(runtime, caller, progress);
    // Items are stored whole, so a page of a few fields needs more of the set than its own size.
    const bytes = Math.max(size.bytes, fields ? limits.bulk.bytes : 0);
    reader = frozenReader(set, rules, lookup, bytes);
  }
  const read: Read = async (wanted) => {
    const batch = await reader({ ...wanted, signal });
    return fields ? { ...batch, items: batch.items.map((item) => project(item, fields)) } : batch;
  };

  const frozen = mode === "live" ? undefined : mode;
  const terms = { name, key: rules.key, frozen, scope, denied, statesCutoff: () => cutoffUsed };
  const seal: Step["seal"] = (after) => step.seal(once ? { ...after, cutoffUsed } : after);
  const filling = { terms, limits, size, read, seal };
  const { page, after } = await fillPage(set?.progress ?? progress, filling);
  if (after.position) await set?.retain?.();
  return { result: page, after, token: page.continuation, gaps: page.coverage.gaps !== undefined };
}

const textOf = ({ items, ...head }: Page): string =>
  `${JSON.stringify(head).slice(0, -1)},"items":${itemsJson(items)}}`;

/** The page goes in twice, because a host shows the model only one of the two. */
function resultOf(page: Page, text = textOf(page)): PageResult {
  return { content: [{ type: "text", text }], structuredContent: { ...page } };
}

/** Takes one step of a tool's walk. It rejects where the page fails. */
export function readPage(
  runtime: Runtime,
  tool: Definition,
  request: PageRequest,
  { authInfo, signal }: CallContext,
): Promise<Page> {
  const { name, options } = tool;
  const { token } = request;
  const asked = { kind: "tool", name, version: options.version, token, authInfo, signal } as const;
  return takeStep(runtime, asked, (step) => nextPage(runtime, tool, { ...request, signal }, step));
}

/** Answers one call of a paged tool. It never rejects: a failure is a failed page. */
export async function servePage(
  runtime: Runtime,
  tool: Definition,
  params: CallParams,
  context: CallContext,
): Promise<PageResult> {
  const request = readRequest(tool, params);
  try {
    const page = await readPage(runtime, tool, request, context);
    return resultOf(page, request.bulk ? page.coverage.note : undefined);
  } catch (error) {
    // Whole even in bulk, so that the code survives a gateway that keeps only the text.
    return { ...resultOf(failedPage(tool.name, error)), isError: true };
  }
}
