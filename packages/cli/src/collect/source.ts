import { catalogPages, toolPages, walk, walkEach, walkRange } from "@mcp-pagination/collector";
import type { PageRead, Pages, ResumableWalk, WalkOptions } from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { isBound, messageOf, placeholdersIn } from "@mcp-pagination/lib";
import type { Connection } from "../server/connection.js";
import { connectingBy } from "../server/lazy-pages.js";
import { namedTool } from "../tool-options.js";
import { UsageError } from "../usage.js";
import type { CollectFlags } from "./command.js";
import type { Input } from "./each-file.js";
import { showProgress, showRows } from "./progress.js";

/** Nothing is sent until the walk is read. */
export type StartWalk = (run: Pick<WalkOptions, "resume" | "signal">) => ResumableWalk;

/** A library's TypeError at set-up is a mistake on the command line. */
function asUsage<Result>(setUp: () => Result): Result {
  try {
    return setUp();
  } catch (error) {
    throw error instanceof TypeError ? new UsageError(messageOf(error)) : error;
  }
}

function walkOptions(flags: CollectFlags, { redact }: Connection): WalkOptions {
  const { maxPages: pages, maxItems: items, maxBytes: bytes, timeout } = flags;
  const { confirm, overlap, concurrency } = flags;
  const budget = { pages, items, bytes, timeMs: timeout && timeout * 1000 };
  const names = { confirm: "--confirm", range: "--range" };
  return { budget, confirm, overlap, concurrency, names, onEvent: showProgress(redact) };
}

/** The walk that the flags ask for. It throws on a mistake in them, before any file is touched. */
export async function sourceOf(
  connection: Connection,
  flags: CollectFlags,
  input: Input | undefined,
  onPage: (page: PageRead) => void,
): Promise<StartWalk> {
  const { client } = connection;
  const { list, pageSize, range, maxCalls } = flags;
  if (maxCalls !== undefined && !input) {
    throw new UsageError("--max-calls goes with --each.");
  }
  const connecting = connectingBy(connection, onPage);
  const tool = await namedTool(flags);
  const options = walkOptions(flags, connection);
  if (list) return (run) => walk(connecting(catalogPages(client, list)), { ...options, ...run });
  if (!tool) {
    throw new UsageError(
      "Say what to collect: --tool NAME, or --list tools|resources|templates|prompts.",
    );
  }

  const { name, args, profile, key } = tool;
  // Sent as it is, a placeholder could match nothing, and that would pass for an empty list.
  if (!range && !input && placeholdersIn(JSON.stringify(args)).some(isBound)) {
    throw new UsageError("--args has {{from}} or {{to}}. Add --range FROM..TO.");
  }
  const pages = (filled: Readonly<Record<string, unknown>>): Pages =>
    connecting(toolPages(client, name, filled, { profile, key, pageSize, formats: textFormats }));
  const start: StartWalk = (run) => {
    const all = { ...options, ...run };
    if (input) return walkEach({ args, ...input, pages }, { ...all, maxCalls, onRow: showRows });
    return range ? walkRange({ args, ...range, pages }, all) : walk(pages(args), all);
  };
  // A walk that is over before it begins sends nothing, and still refuses what is wrong.
  asUsage(() => start({ signal: AbortSignal.abort() }));
  return start;
}
