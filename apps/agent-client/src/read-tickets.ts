import { rmSync } from "node:fs";
import {
  catalogPages,
  collect,
  toolPages,
  type Collected,
  type McpClient,
  type Outcome,
} from "@mcp-pagination/collector";
import type { Options } from "./options.js";
import { loadWalk, saveWalk, serverOf } from "./saved-walk.js";
import { Ticket } from "./ticket.js";

export interface TicketsRead extends Collected<Ticket> {
  /** Those before a checkpoint too. */
  readonly pages: number;
  /** Whether and how an unfinished walk can go on. */
  readonly advice: string | undefined;
}

const TOOL = "search_tickets";

/** Why a token will never work again. */
const DEAD_ENDS = new Map([
  ["expired", "the walk has expired"],
  ["access_changed", "your access has changed since it began"],
  [
    "invalid_continuation",
    "the server does not know this walk; it may have restarted, or you are another user",
  ],
]);

/** The tool may be on any page of the list, and an unfinished list cannot show that it is absent. */
async function discover(client: McpClient, signal: AbortSignal): Promise<void> {
  const { items, outcome } = await collect(catalogPages(client, "tools"), { signal });
  if (items.some(({ name }) => name === TOOL)) return;
  throw new Error(
    outcome.state === "complete"
      ? `The server has no tool named ${TOOL}.`
      : `The server's tools could not all be listed. ${outcome.summary}`,
  );
}

function adviceFor(outcome: Outcome, file: string | undefined): string | undefined {
  if (outcome.checkpoint) {
    return file
      ? `Run the same command again to go on from ${file}.`
      : "With --resume FILE, an unfinished report is kept, and can be continued.";
  }
  const why = DEAD_ENDS.get(outcome.reason);
  return why && `A new walk is needed: ${why}. Run the same command again to start one.`;
}

export async function readTickets(
  client: McpClient,
  options: Options,
  signal: AbortSignal,
): Promise<TicketsRead> {
  const {
    project: projects,
    status: statuses,
    consistency,
    cutoff,
    timeZone,
    pageSize,
    resume: file,
  } = options;
  const server = file === undefined ? "" : serverOf(options);
  const saved = file === undefined ? undefined : loadWalk(file);
  const otherReport = new Error(
    `${file ?? ""} holds a report with other options or of another export. For a new walk, remove it.`,
  );
  if (saved && saved.server !== server) throw otherReport;

  await discover(client, signal);
  const args = { projects, statuses, consistency, cutoff, timeZone };
  const { items, outcome } = await collect(
    toolPages(client, TOOL, args, { item: Ticket, pageSize }),
    {
      budget: { pages: options.maxPages },
      resume: saved?.checkpoint,
      signal,
    },
  );
  if (saved && outcome.reason === "arguments_changed") throw otherReport;

  const tickets = [...(saved?.tickets ?? []), ...items];
  const pages = (saved?.pages ?? 0) + outcome.pages;
  const { checkpoint } = outcome;
  if (file !== undefined && checkpoint)
    saveWalk(file, { version: 1, server, checkpoint, pages, tickets });
  else if (file !== undefined) rmSync(file, { force: true });
  return { items: tickets, outcome, pages, advice: adviceFor(outcome, file) };
}
