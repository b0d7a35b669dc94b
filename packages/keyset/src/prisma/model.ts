import { invalidOptions, KeysetError, unsupportedType } from "../error.js";
import { TYPES, type FieldType } from "./field-types.js";
import type { Fields, Wanted } from "./options.js";

/** What we use of a model, such as `prisma.ticket`. */
export interface Delegate {
  readonly $name?: string;
  readonly $parent?: {
    readonly _activeProvider?: string;
    $queryRawUnsafe(sql: string, ...params: unknown[]): Promise<unknown>;
  };
  readonly fields: Readonly<
    Record<string, { readonly typeName: string; readonly isEnum?: boolean } | undefined>
  >;
  findMany(args: Fields): Promise<Fields[]>;
  count(args: Fields): Promise<number>;
}

export interface Typed extends Wanted {
  readonly type: FieldType;
  readonly nullsFirst: boolean;
}

export interface Sort extends Typed {
  /** False also where a filter has already ruled NULL out. */
  readonly optional: boolean;
}

export function delegateOf(model: unknown): Delegate {
  const { findMany, $parent } = (model ?? {}) as Partial<Delegate>;
  if (typeof findMany !== "function")
    throw invalidOptions("prismaKeyset takes a model, such as prisma.ticket.");
  // There a field may be unset, which no filter on null matches.
  if ($parent?._activeProvider === "mongodb") throw invalidOptions("On MongoDB, use mongoKeyset.");
  return model as Delegate;
}

export function typed({ fields, $name, $parent }: Delegate, wanted: Wanted): Typed {
  const { field, descending, nulls, isKey } = wanted;
  const found = fields[field];
  if (!found?.typeName) {
    throw new KeysetError(
      "missing_column",
      `${$name ?? "The model"} has no scalar field "${field}"${isKey ? ", so key must name its unique one" : ""}. It has: ${Object.keys(fields).join(", ")}.`,
    );
  }
  const type = found.isEnum ? undefined : TYPES[found.typeName];
  if (!type) {
    throw new KeysetError(
      "unsupported_type",
      `Cannot page by "${field}": Prisma cannot filter for the ${found.typeName} values after a given one. Order by a number, a time or a text, or page a SQL query with keyset.`,
    );
  }
  if (isKey && !type.asKey)
    throw unsupportedType(field, `a ${found.typeName}, and so not exact enough for a key`);
  // Only the default place of NULLs hangs on this guess: every query states the place.
  const nullsLow = $parent?._activeProvider !== "postgresql";
  return { ...wanted, type, nullsFirst: nulls ? nulls === "first" : nullsLow !== descending };
}

const optionalFields = new WeakMap<Delegate, Map<string, boolean>>();

/** The client does not say which fields are optional, but it refuses a filter on null for the rest. */
export async function withOptional(model: Delegate, sort: Typed): Promise<Sort> {
  const { field } = sort;
  const known = optionalFields.get(model) ?? new Map<string, boolean>();
  optionalFields.set(model, known);
  const optional =
    known.get(field) ??
    (await model.findMany({ where: { [field]: null }, take: 0 }).then(
      () => true,
      (error: unknown) => {
        if ((error as Error).name === "PrismaClientValidationError") return false;
        throw error;
      },
    ));
  known.set(field, optional);
  return { ...sort, optional };
}
