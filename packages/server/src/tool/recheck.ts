// A snapshot sends stored rows, so one that is hidden after page 1 must be found out by a lookup.
import type { Lookup, Source } from "@mcp-pagination/contract";
import type { Runtime } from "../walk/runtime.js";
import type { AnyOptions } from "./options.js";

/** Whether a snapshot's source runs on page 1 alone. */
export const runsOnce = ({ sourceOnce, key }: AnyOptions): boolean => sourceOnce ?? !key;

const needsLookup = ({ identify }: Runtime, options: AnyOptions): boolean =>
  identify !== undefined && !options.lookup && options.recheckAccess !== false;

const unchecked = (name: string): TypeError =>
  new TypeError(
    `A snapshot of ${name} would still send a row that is hidden from its caller after page 1. Give it lookup, which finds rows by key under the access rules. To accept that instead, set recheckAccess: false.`,
  );

/** Throws at set-up, for a tool that may take a snapshot. */
export function checkSnapshot(runtime: Runtime, name: string, options: AnyOptions): void {
  if (needsLookup(runtime, options) && (!options.authorize || runsOnce(options))) {
    throw unchecked(name);
  }
}

/** Where there is `authorize` and no `lookup`, the source built from the scope finds the rows. */
export function lookupInSource(
  runtime: Runtime,
  { name, options }: { name: string; options: AnyOptions },
  source: Source<unknown> | undefined,
): Lookup<unknown> | undefined {
  if (!needsLookup(runtime, options)) return undefined;
  if (source && "lookup" in source) return source as Lookup<unknown>;
  throw unchecked(name);
}
