import { isRecord, refuseUnknown } from "@mcp-pagination/lib";
import type { Document, Filter } from "mongodb";
import { asKeysetError } from "../check-options.js";
import { invalidOptions } from "../error.js";

export interface MongoOrderBy {
  /** A name, or a path such as "owner.name". */
  readonly field: string;
  readonly direction?: "asc" | "desc" | undefined;
}

export interface MongoKeysetOptions<Schema = Document> {
  readonly filter?: Filter<Schema> | undefined;
  /** `_id` ends the order, in the last field's direction. */
  readonly orderBy?: readonly (string | MongoOrderBy)[] | undefined;
  /** As a `$project` stage takes it. It need not keep the sort fields. */
  readonly projection?: Document | undefined;
  /** Counts the whole set when a walk starts. By default, under an order that an edit can change. */
  readonly total?: boolean | undefined;
}

export interface Sort {
  readonly field: string;
  readonly descending: boolean;
  readonly isKey: boolean;
}

function sortOf(entry: unknown): Sort {
  const { field, direction = "asc" } = isRecord(entry) ? entry : { field: entry };
  if (
    typeof field === "string" &&
    /^[^$]/.test(field) &&
    (direction === "asc" || direction === "desc")
  )
    return { field, descending: direction === "desc", isKey: field === "_id" };
  throw invalidOptions(
    `orderBy has ${JSON.stringify(entry)}. Use a field's name, or { field, direction: "asc" or "desc" }.`,
  );
}

/** Checks the options, and gives the whole order. */
export function orderOf<Schema>(options: MongoKeysetOptions<Schema>): Sort[] {
  const { orderBy = [], filter = {}, projection = {} } = options;
  asKeysetError(() => {
    refuseUnknown("mongoKeyset", options, ["filter", "orderBy", "projection", "total"]);
    for (const entry of [orderBy].flat()) refuseUnknown("orderBy", entry, ["field", "direction"]);
  });
  if (!isRecord(filter) || !isRecord(projection))
    throw invalidOptions("filter and projection must be objects.");
  if (!Array.isArray(orderBy))
    throw invalidOptions('orderBy must be a list, such as ["createdAt"].');

  const given = orderBy.map(sortOf);
  const all = [
    ...given,
    { field: "_id", descending: given.at(-1)?.descending ?? false, isKey: true },
  ];
  return all
    .slice(0, all.findIndex(({ isKey }) => isKey) + 1)
    .filter(({ field }, at) => all.findIndex((other) => other.field === field) === at);
}
