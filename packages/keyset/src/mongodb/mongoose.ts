import type { CollationOptions, Collection, Document } from "mongodb";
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
  find(filter: Document, projection: Document, options: { limit: number }): Query;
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

/**
 * What the model's own `find` would send: the filter cast and narrowed by its hooks, and the fields
 * without those of `select: false`. The query runs against a stand-in that notes them.
 */
export async function selectionOf(model: Model, given: Selection): Promise<Selection> {
  await model.db.asPromise();
  let sent: Selection | undefined;
  const query = model.find(given.filter, given.projection, { limit: 1 });
  query.mongooseCollection = {
    find(filter: Document, { projection = {}, collation }: Partial<Selection>) {
      sent = { filter, projection, collation };
      return { toArray: () => Promise.resolve([]) };
    },
  };
  await query;
  if (sent) return sent;
  throw invalidOptions("This model's find did not reach its collection. Mongoose 9 is supported.");
}
