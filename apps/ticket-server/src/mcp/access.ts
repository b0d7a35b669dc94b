import { PaginationError } from "@mcp-pagination/server";
import { readableProjects, statusesOf, type Status } from "../tickets/directory.js";
import { usuallyOpen } from "../tickets/statuses.js";
import { findName } from "../tickets/ticket.js";
import type { SearchArguments } from "./arguments.js";
import type { Context } from "./context.js";
import { unknownName } from "./unknown-name.js";

/** What a walk reads, in the stored spellings. The caller sees it as `coverage.scope`. */
export interface Scope {
  readonly organisation: string;
  readonly projects: string[];
  readonly statuses: string[];
  readonly label?: string;
  readonly title?: string;
  readonly assignee?: string;
  readonly withoutNextAction?: true;
  readonly timeZone: string;
}

function chooseStatuses(wanted: readonly string[] | undefined, known: readonly Status[]): string[] {
  if (!wanted) return known.filter(({ open }) => open).map(({ name }) => name);
  const names = known.map(({ name }) => name);
  return wanted.map((status) => {
    // "Open" is a fair question even where no ticket has ever had it.
    const found = findName(names, status) ?? (usuallyOpen(status) === undefined ? "" : status);
    if (!found) throw unknownName("statuses", status, names);
    return found;
  });
}

/** Runs on every page, so that a change of membership ends the walks that it affects. */
export async function authorize(
  { db, reader }: Context,
  args: SearchArguments,
): Promise<{ scope: Scope; denied: string[] }> {
  const readable = await readableProjects(db, reader);
  const wanted = args.projects?.map((project) => findName(readable, project) ?? project);
  const projects = wanted?.filter((project) => readable.includes(project)) ?? readable;
  const denied = wanted?.filter((project) => !readable.includes(project)) ?? [];

  // Only the operator may learn that a project does not exist: to a member it looks like a hidden one.
  if (reader.subject === undefined) {
    if (denied[0] !== undefined) throw unknownName("projects", denied[0], readable);
  } else if (projects.length === 0) {
    throw new PaginationError("access_denied", "The caller is a member of none of the projects.");
  }

  const scope = {
    organisation: reader.org,
    projects: [...new Set(projects)],
    statuses: [...new Set(chooseStatuses(args.statuses, await statusesOf(db, reader.org)))],
    ...(args.label !== undefined && { label: args.label }),
    ...(args.title !== undefined && { title: args.title }),
    ...(args.assignee !== undefined && { assignee: args.assignee }),
    ...(args.withoutNextAction && { withoutNextAction: true as const }),
    timeZone: args.timeZone ?? "UTC",
  };
  return { scope, denied };
}
