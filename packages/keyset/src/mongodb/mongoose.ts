import type { CollationOptions, Collection, Document } from "mongodb";
import type { Entry } from "../entries.js";
import { invalidOptions } from "../error.js";

/** A Mongoose model, by the members that give its types. */
export interface MongooseModel<Schema = Document> {
  readonly modelName: string;
  castObject(value: never): Schema;
}

/** What a read sends to the driver. */
export interface Selection {
  readonly filter: Document;
  readonly projection: Document;
  readonly collation?: CollationOptions | undefined;
}

interface Query extends PromiseLike<unknown> {
  mongooseCollection: unknown;
}

export interface Model {
  readonly collection: Collection;
  readonly db: { asPromise(): Promise<unknown> };
  find(filter: Document, projection: Document, options: { limit: number; lean: true }): Query;
}

interface ModelCollection {
  readonly modelName?: string;
  readonly conn?: { readonly models?: Readonly<Record<string, Model | undefined>> };
}

/** The model that was given, or whose `collection` was. Undefined for a collection of the driver. */
export function modelOf(given: unknown): Model | undefined {
  if (typeof given === "function" && "modelName" in given) return given as unknown as Model;
  const { modelName, conn } = (given ?? {}) as ModelCollection;
  if (modelName === undefined) return undefined;
  const model = conn?.models?.[modelName];
  if (model) return model;
  throw invalidOptions("Give mongoKeyset the Mongoose model itself, not its collection.");
}

/** Whether these are the documents that were read, or stand in their places. */
function inPlace(found: readonly unknown[], read: readonly Entry<unknown>[]): boolean {
  const known = new Set(read.map(({ item }) => item));
  const placed = (item: unknown, at: number): boolean =>
    item === read[at]?.item || !known.has(item);
  return found.length === read.length && found.every(placed);
}

/**
 * Runs the model's own `find`, with `read` in place of its collection. So the filter is cast and
 * narrowed, the fields of `select: false` are left out, and a `post` hook can still redact.
 */
export async function throughFind<Row>(
  model: Model,
  given: Selection,
  read: (selection: Selection) => Promise<Entry<Row>[]>,
): Promise<Entry<Row>[]> {
  await model.db.asPromise();
  let entries: Entry<Row>[] | undefined;
  const query = model.find(given.filter, given.projection, { limit: 1, lean: true });
  query.mongooseCollection = {
    find: (filter: Document, { projection = {}, collation }: Partial<Selection>) => ({
      async toArray() {
        entries = await read({ filter, projection, collation });
        return entries.map(({ item }) => item);
      },
    }),
  };
  const found = (await query) as Row[];
  if (!entries) {
    throw invalidOptions(
      "This model's find did not reach its collection. Mongoose 9 is supported.",
    );
  }
  if (!inPlace(found, entries)) {
    throw invalidOptions(
      'A post("find") hook adds, drops or reorders documents. Filter in pre("find") instead.',
    );
  }
  return entries.map(({ position }, at) => ({ item: found[at] as Row, position }));
}
