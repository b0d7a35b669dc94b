import {
  CATALOGS,
  CONSISTENCY_META_KEY,
  type CatalogName,
  type CatalogShape,
} from "@mcp-pagination/contract";
import { isRecord } from "@mcp-pagination/lib";
import type { Pages, Reading } from "../pages.js";
import { assertClient, isClosed, lacksCapability, send, type AnyClient } from "../client/client.js";
import { withWarnings } from "../client/limited-fetch.js";
import { isUnknownMethod, refusalOfThrown } from "../client/thrown.js";
import { unreadable } from "../read/refusal.js";

function readList(result: unknown, { method, field, key }: CatalogShape): Reading {
  if (!isRecord(result) || !Array.isArray(result[field])) {
    return unreadable(`The answer to ${method} has no "${field}" array.`);
  }
  // "" is a cursor like any other.
  const next = result.nextCursor ?? undefined;
  if (next !== undefined && typeof next !== "string") {
    return unreadable(`The nextCursor of ${method} is not a string.`);
  }
  const byOffset = isRecord(result._meta) && result._meta[CONSISTENCY_META_KEY] === "best-effort";
  return { ok: true, items: result[field], next, more: next !== undefined, key: [key], byOffset };
}

/** The pages of one of the protocol's four lists. Nothing is cached. */
export function catalogPages<Item = Record<string, unknown>>(
  client: AnyClient,
  catalog: CatalogName,
): Pages<Item> {
  assertClient(client, "catalog");
  if (!Object.hasOwn(CATALOGS, catalog)) {
    throw new TypeError(`Unknown catalog "${catalog}". Use ${Object.keys(CATALOGS).join(", ")}.`);
  }
  const shape = CATALOGS[catalog];
  return {
    kind: "catalog",
    name: catalog,
    fingerprint: catalog,
    async read({ token, signal } = {}) {
      const hadToken = token !== undefined;
      try {
        const raw = await send(client, shape.method, hadToken ? { cursor: token } : {}, signal);
        return { ...withWarnings(client, readList(raw, shape)), raw } as Reading<Item>;
      } catch (raw) {
        // Templates have no capability of their own, so a server with resources may lack them.
        const optional = catalog === "templates" || lacksCapability(client, shape.capability);
        if (!hadToken && optional && isUnknownMethod(raw)) {
          return { ok: true, items: [], more: false, key: [shape.key], raw };
        }
        return refusalOfThrown(raw, { hadToken, closed: isClosed(client) });
      }
    },
  };
}
