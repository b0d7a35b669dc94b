import { CATALOGS } from "@mcp-pagination/contract";
import { isRecord, METHOD_NOT_FOUND } from "@mcp-pagination/lib";
import { headerFault } from "../wire/header-marks.js";
import { inherited, revisionOf, type Fields } from "../wire/message.js";
import type { Upstream } from "./upstream.js";
import { wholeCatalog, type CatalogLimits, type Joined } from "./whole-catalog.js";

export type Tool = Fields & { readonly name: string };

export interface Tools {
  readonly tools: readonly Tool[];
  /** Why there may be others. */
  readonly shortfall?: string | undefined;
}

/** How long a call waits for a catalog that the host has not asked for. */
const WAIT_MS = 10_000;
const OWN_LIMITS = { entries: 100_000, bytes: 64 * 2 ** 20, ms: WAIT_MS };

export const isTool = (entry: unknown): entry is Tool =>
  isRecord(entry) && typeof entry.name === "string";

function toolsIn(joined: Joined): Tools {
  if ("error" in joined) return { tools: [], shortfall: joined.error.message };
  const { tools, nextCursor } = joined.result;
  if (!Array.isArray(tools)) return { tools: [], shortfall: "The server asked for input." };
  const shortfall = nextCursor === undefined ? undefined : "It stopped before its last page.";
  return { tools: tools.filter(isTool), shortfall };
}

/** The server's tools, as the proxy itself has read them. */
export class ToolCatalog {
  /** Rises with each `list_changed`. */
  changes = 0;
  /** False where the server has said that it has no tools. */
  offered = true;
  /** The last reading, unless the list has changed since. It permits no call: `read` does. */
  known: Tools | undefined;
  private recalling: Promise<Tools> | undefined;
  private readonly leftOut = new Set<string>();

  constructor(
    private readonly upstream: Upstream,
    private readonly say: (text: string) => void,
  ) {}

  changed(): void {
    this.changes++;
    this.known = undefined;
  }

  async list(params: Fields, limits: CatalogLimits, signal: AbortSignal): Promise<Joined> {
    const { changes } = this;
    let joined = await wholeCatalog(this.upstream, CATALOGS.tools, params, limits, signal);
    if (this.upstream.link.wantsSchemas && revisionOf(params)) joined = this.callable(joined);
    if (params.cursor != null) return joined;
    if ("error" in joined && (joined.error.code === METHOD_NOT_FOUND || !this.offered)) {
      const caching = revisionOf(params) && { ttlMs: 0, cacheScope: "private" };
      joined = { result: { tools: [], ...(caching && { resultType: "complete", ...caching }) } };
    }
    if (changes === this.changes && "result" in joined) this.known = toolsIn(joined);
    return joined;
  }

  /** The host is on stdio and knows of no headers, so it cannot leave such a tool out itself. */
  private callable(joined: Joined): Joined {
    if ("error" in joined || !Array.isArray(joined.result.tools)) return joined;
    const tools = joined.result.tools.filter((tool) => {
      const fault = isTool(tool) && headerFault(tool.inputSchema);
      if (!fault) return true;
      if (!this.leftOut.has(tool.name)) this.say(`${tool.name} is left out: ${fault}.`);
      this.leftOut.add(tool.name);
      return false;
    });
    return { result: { ...joined.result, tools } };
  }

  /** Reads the list afresh, so that no `ttlMs` or missed notification can leave it out of date. */
  async read(call: Fields, signal?: AbortSignal): Promise<Tools> {
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), WAIT_MS);
    const stop = signal ? AbortSignal.any([signal, late.signal]) : late.signal;
    try {
      for (let tries = 0; tries < 3; tries++) {
        const { changes } = this;
        const joined = await this.list(inherited(call), OWN_LIMITS, stop);
        if (changes === this.changes) return toolsIn(joined);
      }
      return { tools: [], shortfall: "It keeps changing." };
    } finally {
      clearTimeout(timer);
    }
  }

  /** The last reading, or a first one. A failure is kept too, so that only one call waits on it. */
  async recall(call: Fields): Promise<Tools> {
    return (
      this.known ??
      (this.recalling ??= this.read(call).then((tools) => {
        this.recalling = undefined;
        return (this.known ??= tools);
      }))
    );
  }
}
