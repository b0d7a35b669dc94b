import type { ItemKey, ReadAllRequest } from "@mcp-pagination/contract";
import { isRecord } from "@mcp-pagination/lib";
import type { AggregateOptions, Collection, Document, WithId } from "mongodb";
import { abortable } from "../abort.js";
import { batchFrom, SPARE_ROWS, type Entry } from "../entries.js";
import { invalidOptions } from "../error.js";
import type { KeyedRows, Keyset } from "../reader.js";
import { sourceOf } from "../source.js";
import { from } from "./brackets.js";
import { decode, encode } from "./codec.js";
import { modelOf, throughFind, type MongooseModel, type Selection } from "./mongoose.js";
import { orderOf, type MongoKeysetOptions } from "./options.js";
import { collatedSymbols, symbolError } from "./symbols.js";

/** The field of ours that carries a document's sort values past the user's projection. */
const SORT_VALUES = "keysetSortValues";
const KEY = [{ field: "_id" }];
/** What a server that is no replica set answers, when asked for a snapshot. */
const NO_SNAPSHOTS = 123;

const dropsField = (rule: unknown): boolean =>
  rule === 0 ||
  rule === false ||
  (isRecord(rule) && Object.entries(rule).some(([name, it]) => name[0] !== "$" && dropsField(it)));

/** A projection lists either what to keep or what to drop. Only `_id` may go against the rest. */
function projecting(projection: Document): Document[] {
  const { _id: id, ...others } = projection as Record<string, unknown>;
  const rules = Object.keys(others).length > 0 ? others : id;
  if (rules === undefined) return [];
  return [{ $project: dropsField(rules) ? projection : { ...projection, [SORT_VALUES]: 1 } }];
}

const searchesText = ({ $text, $and = [], $or = [] }: Document): boolean =>
  $text !== undefined || [...($and as Document[]), ...($or as Document[])].some(searchesText);

const keyed = <Row>(entries: readonly Entry<Row>[]): KeyedRows<Row> => ({
  keys: entries.map(({ position }) => position.slice(-1) as ItemKey),
  items: entries.map(({ item }) => item),
});

/** Pages a collection in the server's own sort order. It is cheap: make one for each page. */
export function mongoKeyset<Schema extends Document, Row = WithId<Schema>>(
  collection: Collection<Schema>,
  options?: MongoKeysetOptions<Schema>,
): Keyset<Row>;
/** Pages what a Mongoose model's `find` would give, as lean documents. */
export function mongoKeyset<Schema>(
  model: MongooseModel<Schema>,
  options?: MongoKeysetOptions,
): Keyset<WithId<Schema>>;
export function mongoKeyset<Row>(given: unknown, options: MongoKeysetOptions = {}): Keyset<Row> {
  const model = modelOf(given);
  const collection = model?.collection ?? (given as Collection);
  if (typeof (collection as Partial<Collection> | undefined)?.aggregate !== "function")
    throw invalidOptions('mongoKeyset takes a collection, such as db.collection("tickets").');
  const order = orderOf(options);
  const asked = { filter: options.filter ?? {}, projection: options.projection ?? {} };
  // Anew for each read, since a model's hooks may look at who is calling.
  const withRows = (
    signal: AbortSignal | undefined,
    read: (selection: Selection) => Promise<Entry<Row>[]>,
  ): Promise<Entry<Row>[]> =>
    model ? abortable(throughFind(model, asked, read), signal) : read(asked);

  /** For a read that gives no documents, and so has none to show to a hook. */
  async function select(signal: AbortSignal | undefined): Promise<Selection> {
    let sent: Selection = asked;
    await withRows(signal, (selection) => {
      sent = selection;
      return Promise.resolve([]);
    });
    return sent;
  }
  // A Map, since an object would move a numeric name to the front.
  const sort = {
    $sort: new Map(order.map(({ field, descending }) => [field, descending ? -1 : 1])),
  };

  async function aggregate(
    { filter, projection, collation }: Selection,
    [where, ...stages]: [where: Document[], ...Document[]],
    settings: AggregateOptions & { signal?: AbortSignal | undefined },
  ): Promise<Entry<Row>[]> {
    settings.signal?.throwIfAborted();
    const values = { $set: { [SORT_VALUES]: order.map(({ field }) => `$${field}`) } };
    const cursor = collection.aggregate(
      [{ $match: { $and: [filter, ...where] } }, ...stages, values, ...projecting(projection)],
      { ...settings, ...(collation && { collation }) },
    );
    const documents = await abortable(cursor.toArray(), settings.signal);
    return documents.map(({ [SORT_VALUES]: found, ...item }) => ({
      item: item as Row,
      position: order.map((each, at) => encode(each, (found as unknown[])[at])),
    }));
  }

  function atOneInstant(
    selection: Selection,
    { limit, signal }: ReadAllRequest,
  ): Promise<Entry<Row>[]> {
    const read = (settings: AggregateOptions): Promise<Entry<Row>[]> =>
      aggregate(selection, [[], sort, { $limit: limit }], {
        ...settings,
        signal,
        allowDiskUse: true,
      });
    return read({ readConcern: { level: "snapshot" } }).catch((error: unknown) => {
      // A client with `promoteValues: false` gives the code as an object.
      if (Number((error as { code?: unknown }).code) !== NO_SNAPSHOTS) throw error;
      if (searchesText(selection.filter)) {
        throw invalidOptions(
          'A standalone MongoDB cannot freeze a $text search. Page it with consistency "live", or run the server as a replica set, which may have one member.',
        );
      }
      // An update can move a document behind a scan of an index, but not of the collection itself.
      return read({ hint: { $natural: 1 } });
    });
  }

  async function first(request: ReadAllRequest): Promise<KeyedRows<Row>> {
    const { withItems, signal } = request;
    if (withItems) return keyed(await withRows(signal, (sent) => atOneInstant(sent, request)));
    return keyed(
      await atOneInstant({ ...(await select(signal)), projection: { _id: 1 } }, request),
    );
  }

  return sourceOf<Row>(
    {
      fingerprint: JSON.stringify(["mongodb", collection.collectionName, [...sort.$sort]]),
      order,
      key: KEY,
      keysPerLookup: 5000,
      async page({ after, limit, signal }) {
        const wanted = limit + SPARE_ROWS;
        const where = after ? [from(order, after.map(decode))] : [];
        // With room to spare in the first batch, the server closes the cursor at once.
        const settings = { signal, batchSize: wanted + 1 };
        const entries = await withRows(signal, async (selection) => {
          const found = await aggregate(selection, [where, sort, { $limit: wanted }], settings);
          if (after || found.length <= limit) return found;
          const symbols = [[collatedSymbols(order)], { $limit: 1 }] satisfies [
            Document[],
            Document,
          ];
          if ((await aggregate(selection, symbols, { signal })).length > 0)
            throw symbolError(order);
          return found;
        });
        return batchFrom(entries, after, limit, KEY);
      },
      async count(signal) {
        const { filter, collation } = await select(signal);
        const settings = { signal, ...(collation && { collation }) };
        return abortable(collection.countDocuments(filter, settings), signal);
      },
      first,
      async find(keys, signal) {
        const ids = keys.flat().map(decode);
        const where = [{ _id: { $in: ids } }];
        return keyed(await withRows(signal, (sent) => aggregate(sent, [where], { signal })));
      },
    },
    options.total,
  );
}
