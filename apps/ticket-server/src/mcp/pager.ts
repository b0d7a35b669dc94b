import { createPager, type Pager, type PagerEvent } from "@mcp-pagination/server";
import type { Store } from "@mcp-pagination/store";
import { log } from "../log.js";
import type { Settings } from "../settings.js";

function logPage({ error, ...event }: PagerEvent): void {
  if (event.end === "source_failed") log.error({ ...event, err: error }, "page");
  else log.info(event, "page");
}

/** On stdio there is no token, and the command line says who reads. */
export function ticketPager(settings: Settings, store: Store, stdio = false): Pager {
  return createPager({
    secrets: settings.PAGINATION_SECRETS,
    store,
    identify: ({ authInfo }) => ({ tenant: authInfo.extra.org, subject: authInfo.extra.subject }),
    allowAnonymous: stdio,
    ttlMs: settings.WALK_TTL_SECONDS && settings.WALK_TTL_SECONDS * 1000,
    quotas: {
      walksPerSubject: settings.WALKS_PER_SUBJECT,
      walksPerTenant: settings.WALKS_PER_TENANT,
      frozenBytesPerSubject: settings.FROZEN_BYTES_PER_SUBJECT,
      frozenBytesPerTenant: settings.FROZEN_BYTES_PER_TENANT,
    },
    onEvent: logPage,
  });
}
