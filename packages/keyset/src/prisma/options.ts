import { isRecord, refuseUnknown } from "@mcp-pagination/lib";
import type { Prisma } from "@prisma/client/extension";
import { asKeysetError } from "../check-options.js";
import { invalidOptions } from "../error.js";

type FindMany<Model> = Prisma.Args<Model, "findMany">;

/** The arguments of `findMany` that choose rows, their order and their fields. */
export type PrismaKeysetOptions<Model> = Pick<
  FindMany<Model>,
  "where" | "orderBy" | "select" | "omit" | ("include" & keyof FindMany<Model>)
> & {
  /** Unique and never NULL. It ends the order, in the last field's direction. By default, "id". */
  readonly key?: FieldOf<Model> | readonly FieldOf<Model>[] | undefined;
  /** Counts the whole set when a walk starts. By default, under an order such as `updated_at`. */
  readonly total?: boolean | undefined;
};

type FieldOf<Model> = Extract<keyof Prisma.Payload<Model>["scalars"], string>;

export type Fields = Record<string, unknown>;

/** The options, without the model's types. */
export interface Given {
  readonly where?: Fields;
  readonly orderBy?: unknown;
  readonly select?: Fields | null;
  readonly include?: Fields | null;
  readonly omit?: Fields | null;
  readonly key?: unknown;
  readonly total?: boolean;
}

export interface Wanted {
  readonly field: string;
  readonly descending: boolean;
  readonly nulls?: "first" | "last" | undefined;
  readonly isKey: boolean;
}

const NAMES = ["where", "orderBy", "select", "include", "omit", "key", "total"];

export function keyOf({ key = "id" }: Given): string[] {
  const fields = [...new Set([key].flat())];
  if (fields.length > 0 && fields.every((field) => typeof field === "string")) return fields;
  throw invalidOptions('key must name a unique field, such as "id".');
}

function wantedOf(field: string, way: unknown, key: readonly string[]): Wanted {
  const { sort, nulls, ...others } = isRecord(way) ? way : { sort: way };
  const placed = nulls === undefined || nulls === "first" || nulls === "last";
  if ((sort === "asc" || sort === "desc") && placed && Object.keys(others).length === 0)
    return { field, descending: sort === "desc", nulls, isKey: key.includes(field) };
  throw invalidOptions(
    `orderBy has ${JSON.stringify({ [field]: way })}. Order by the model's own fields, each "asc", "desc" or { sort, nulls }. For a relation or a count, page a SQL query with keyset.`,
  );
}

/** Checks the options, and gives the order up to the last part of the key. */
export function orderOf(options: Given): Wanted[] {
  asKeysetError(() => refuseUnknown("prismaKeyset", options, NAMES));
  const key = keyOf(options);
  const given = [options.orderBy ?? []].flat().flatMap((entry: unknown) => {
    if (!isRecord(entry)) throw invalidOptions('orderBy is as in findMany: { createdAt: "desc" }.');
    const named = Object.entries(entry).filter(([, way]) => way !== undefined);
    return named.map(([field, way]) => wantedOf(field, way, key));
  });
  const descending = given.at(-1)?.descending ?? false;
  const all = [...given, ...key.map((field) => ({ field, descending, isKey: true }))];
  const order = all.filter(({ field }, at) => all.findIndex((it) => it.field === field) === at);
  return order.slice(0, order.findLastIndex(({ isKey }) => isKey) + 1);
}
