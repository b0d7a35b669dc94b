import type { CatalogName } from "@mcp-pagination/contract";
import { refuseUnknown } from "@mcp-pagination/lib";
import { STAND_FAULTS, type StandFault } from "./faults/all.js";
import type { StandRequest } from "./methods.js";

/** One of the four catalogs, or the rows of the paged tool. */
export type StandList = CatalogName | "rows";

export interface StandOptions {
  /** How many entries each list holds. A named user sees one more. */
  readonly sizes?: Readonly<Partial<Record<StandList, number>>> | undefined;
  /** Entries on a catalog page, and the most rows on a page of the tool. */
  readonly pageSize?: number | undefined;
  readonly faults?: readonly StandFault[] | undefined;
  /** The page on which a fault strikes, where it strikes one. */
  readonly faultPage?: number | undefined;
  /** The lists that have the faults. By default, all. */
  readonly faultyLists?: readonly StandList[] | undefined;
  /** Called before each request is answered. */
  readonly onRequest?: ((request: StandRequest) => void) | undefined;
}

export interface StandSettings {
  readonly sizes: Readonly<Record<StandList, number>>;
  readonly pageSize: number;
  readonly faultPage: number;
  readonly faultyLists: readonly StandList[];
}

const LISTS: readonly StandList[] = ["tools", "resources", "templates", "prompts", "rows"];
const MAX_ENTRIES = 1_000_000;

function whole(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least && value <= MAX_ENTRIES) return value;
  throw new TypeError(`${name} must be a whole number from ${least} to ${MAX_ENTRIES}.`);
}

function known<Name extends string>(kind: string, names: readonly Name[], all: readonly string[]) {
  const unknown = names.find((name) => !all.includes(name));
  if (unknown === undefined) return [...new Set(names)];
  throw new TypeError(`There is no ${kind} "${unknown}". Choose from: ${all.join(", ")}.`);
}

export function knownFaults(names: readonly StandFault[]): StandFault[] {
  return known("fault", names, Object.keys(STAND_FAULTS));
}

const OPTIONS = ["sizes", "pageSize", "faults", "faultPage", "faultyLists", "onRequest"];

export function settingsOf(options: StandOptions): StandSettings {
  refuseUnknown("createStand", options, OPTIONS);
  refuseUnknown("createStand's `sizes`", options.sizes, LISTS);
  const size = (list: StandList, usual: number): number =>
    whole(`The number of ${list}`, options.sizes?.[list] ?? usual, 0);
  return {
    sizes: {
      tools: size("tools", 45),
      resources: size("resources", 45),
      templates: size("templates", 45),
      prompts: size("prompts", 45),
      rows: size("rows", 95),
    },
    pageSize: whole("The page size", options.pageSize ?? 10, 1),
    faultPage: whole("The fault page", options.faultPage ?? 2, 1),
    faultyLists: known("list", options.faultyLists ?? LISTS, LISTS),
  };
}
