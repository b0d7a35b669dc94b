import fc from "fast-check";
import { BSON, MongoClient } from "mongodb";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { pageTickets } from "../../../examples/src/databases/mongodb.js";
import { mongodbUrl } from "../../../tests/support/services.js";
import { mongoKeyset } from "../src/mongodb/index.js";
import { drain, suiteFailures, uniqueName } from "./walk.js";

const { Binary, Decimal128, Double, Long, MaxKey, MinKey, ObjectId, Timestamp, UUID } = BSON;

/** Each of these is unlike the others, so that they can also be ids. */
const DISTINCT = [
  ...[new MinKey(), null, NaN, -Infinity, -1, 0, 2.5, 1e300, Infinity],
  ...["9007199254740993", "9007199254740994"].map((digits) => Long.fromString(digits)),
  ...[new Decimal128("0.1"), 0.1, "", "a", "A", "~b", "$a", "é", "😀"],
  ...[{}, { a: 1 }, { a: 1, b: [2] }, { b: 0, a: new Date(0) }],
  ...[new Binary(Buffer.from([9])), new Binary(Buffer.from([1]), 128), new UUID("0".repeat(32))],
  ...["0", "f"].map((digit) => new ObjectId(digit.repeat(24))),
  ...[false, true, new Date(-1), new Date(0), new Date(1), new Timestamp(5n), new MaxKey()],
];
const VALUES = [
  ...DISTINCT,
  undefined,
  new Double(-0),
  new Decimal128("2.50"),
  new Decimal128("NaN"),
];

const idsOf = (pages) => pages.flat().map(({ _id }) => _id);
const desc = (field) => ({ field, direction: "desc" });

it.each([
  [{ orderby: ["a"] }, /"orderby".*"orderBy"/],
  [{ where: {} }, /no option "where"/],
  [{ orderBy: [{ field: "a", dir: "desc" }] }, /"dir".*"direction"/],
  [{ orderBy: [{ field: "a", direction: -1 }] }, /"asc" or "desc"/],
  [{ orderBy: { a: 1 } }, /orderBy/],
  [{ orderBy: ["$a"] }, /a field's name/],
])("refuses the options %j", (options, message) => {
  expect(() => mongoKeyset({ aggregate() {} }, options)).toThrow(message);
});

describe.skipIf(!mongodbUrl)("MongoDB", () => {
  let client, db;
  beforeAll(async () => {
    client = await MongoClient.connect(mongodbUrl, { ignoreUndefined: true });
    db = client.db(uniqueName());
  });
  afterAll(() => db.dropDatabase().finally(() => client.close()));

  async function holding(documents, index?) {
    const collection = db.collection(
      index ? `by ${JSON.stringify(index)}`.replace(/\W/g, "_") : "plain",
    );
    await collection.deleteMany();
    if (index) await collection.createIndex(index);
    await collection.insertMany(documents.map((document, at) => ({ _id: at + 1, ...document })));
    return collection;
  }

  const loading = (source) => async (rows) => {
    const collection = await holding(rows.map(({ id, ...fields }) => ({ _id: id, ...fields })));
    return { source: () => source(collection), remove: ({ _id }) => collection.deleteOne({ _id }) };
  };

  it.each([[["rank"]], [[desc("mixed")]]])("passes the shared suite by %j", async (orderBy) => {
    const source = (collection) => mongoKeyset(collection, { orderBy, total: true });
    expect(await suiteFailures(loading(source))).toBe("");
  });

  it.each(["rank", "mixed"])(
    "has the shared suite fail the usual hand-written source by %s",
    async (field) => {
      const byHand = (collection) => ({
        async read({ after, limit }) {
          const [value, id] = after ? JSON.parse(after[0]) : [];
          const tied = { [field]: value, _id: { $gt: id } };
          // By "mixed" it gets past the nulls, so that only the types can fail it.
          const later = {
            [field]: value === null && field === "mixed" ? { $ne: null } : { $gt: value },
          };
          const found = collection.find(after ? { $or: [tied, later] } : {});
          const rows = await found
            .sort({ [field]: 1, _id: 1 })
            .limit(limit + 1)
            .toArray();
          const positionAfter = (at) => [JSON.stringify([rows[at][field] ?? null, rows[at]._id])];
          const next = rows.length > limit ? positionAfter(limit - 1) : null;
          return { items: rows.slice(0, limit), positionAfter, next };
        },
      });
      expect(await suiteFailures(loading(byHand), ["live"])).toMatch(/gives every item once/);
    },
  );

  it("joins its pages into the unpaged query, across all types", async () => {
    const column = fc
      .subarray(VALUES, { minLength: 1, maxLength: 12 })
      .chain((some) => fc.array(fc.constantFrom(...some), { minLength: 20, maxLength: 20 }));
    const walk = fc.record({
      ids: fc.shuffledSubarray(DISTINCT, { minLength: 20, maxLength: 20 }),
      columns: fc.tuple(column, column),
      ways: fc.array(fc.constantFrom(1, -1), { maxLength: 2, size: "max" }),
      indexed: fc.boolean(),
      filter: fc.constantFrom({}, { $or: [{ p: 0 }, { p: 2 }] }),
      limit: fc.integer({ min: 1, max: 4 }),
      cuts: fc.infiniteStream(fc.integer({ min: 1, max: 4 })),
    });
    await fc.assert(
      fc.asyncProperty(
        walk,
        async ({ ids, columns: [a, b], ways, indexed, filter, limit, cuts }) => {
          const fields = ways.map((way, at) => [["a", "in.b"][at], way]);
          const sort = Object.fromEntries([...fields, ["_id", ways.at(-1) ?? 1]]);
          // Through a second field, since the driver would replace an `_id` of null.
          const documents = ids.map((id, at) => ({
            id,
            a: a[at],
            in: { b: b[at] },
            p: at % 3,
            n: at,
          }));
          const staged = await holding(documents);
          const collection = db.collection(
            indexed && ways.length > 0 ? `sorted${ways.join("")}` : "unsorted",
          );
          if (collection.collectionName !== "unsorted") await collection.createIndex(sort);
          await collection.deleteMany();
          const moved = await staged.aggregate([{ $set: { _id: "$id" } }]).toArray();
          await collection.insertMany(moved, { forceServerObjectId: true });

          const whole = await collection.find(filter).sort(sort).toArray();
          const orderBy = fields.map(([field, way]) => ({
            field,
            direction: way > 0 ? "asc" : "desc",
          }));
          const source = mongoKeyset(collection, { filter, orderBy });
          expect((await drain(source, limit, { cut: () => cuts.next().value })).flat()).toEqual(
            whole,
          );
          const { keys, items } = await source.readAll({ limit: 99, withItems: true });
          expect(items).toEqual(whole);
          expect(await source.lookup({ keys: JSON.parse(JSON.stringify(keys)) })).toEqual(whole);
        },
      ),
      { numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true },
    );
  });

  it.each([
    ["an array", "a", [3, 9]],
    ["an empty array", "a", []],
    ["an array of arrays", "a", [[1]]],
    ["a path through an array", "a.b", [{ b: 3 }]],
    ["a path through an empty array", "a.b", []],
    ["a path through plain values", "a.b", [1, 2]],
    ["a regular expression", "a", /x/],
    [
      "a document whose fields JavaScript reorders",
      "a",
      new Map([
        ["b", 1],
        ["1", 1],
      ]),
    ],
  ])("refuses %s, in either direction, with or without an index", async (_, field, odd) => {
    const plain = [null, null, null, null, 1, 2, 4, 5, true, true, true, true];
    const documents = plain.map((value) => ({ a: field === "a" ? value : { b: value } }));
    for (const index of [undefined, { [field]: 1, _id: 1 }]) {
      const collection = await holding(documents.toSpliced(2, 0, { a: odd }), index);
      for (const direction of ["asc", "desc"]) {
        const source = mongoKeyset(collection, { orderBy: [{ field, direction }] });
        await expect(drain(source, 1), `${direction} ${Boolean(index)}`).rejects.toMatchObject({
          code: "unsupported_type",
          message: expect.stringContaining(`"${field}"`),
        });
      }
    }
  });

  it("follows the collection's collation, and refuses a view that repeats an id", async () => {
    const collation = { locale: "en", strength: 2, numericOrdering: true };
    const collection = await db.createCollection("collated", { collation });
    const names = ["b", "A", "10", "a", "9", "B", ""];
    await collection.insertMany(names.map((name, _id) => ({ _id, name, twice: [1, 2] })));
    const source = mongoKeyset(collection, { orderBy: ["name"] });
    expect(idsOf(await drain(source, 1))).toEqual([6, 4, 2, 1, 3, 0, 5]);
    const view = await db.createCollection("unwound", {
      viewOn: "collated",
      pipeline: [{ $unwind: "$twice" }],
    });
    await expect(drain(mongoKeyset(view), 1)).rejects.toMatchObject({ code: "duplicate_key" });
  });

  it("refuses a Symbol under a collation, and pages one without", async () => {
    const documents = ["a", new BSON.BSONSymbol("b"), "c"].map((k, _id) => ({ _id, k }));
    const walk = async (options) => {
      const collection = await db.createCollection(uniqueName(), options);
      await collection.insertMany(documents);
      return idsOf(await drain(mongoKeyset(collection, { orderBy: ["k"] }), 1));
    };
    expect(await walk({})).toEqual([0, 1, 2]);
    await expect(walk({ collation: { locale: "en" } })).rejects.toThrow(/"k".*Symbol/);
  });

  it.each([
    [{ b: 1 }],
    [{ b: 1, _id: 0 }],
    [{ a: 0 }],
    [{ _id: 0 }],
    [{ _id: 1 }],
    [{ _id: 1, c: { d: 0 } }],
  ])("gives exactly the fields of the projection %j", async (projection) => {
    const collection = await holding([3, 1, 2].map((a) => ({ a, b: -a, c: { d: 1, e: 2 } })));
    const pages = await drain(mongoKeyset(collection, { orderBy: ["a"], projection }), 1);
    expect(pages.flat()).toEqual(
      await collection.find({}, { projection }).sort({ a: 1 }).toArray(),
    );
  });

  it.each(["live", "snapshot"])("serves the example's tool, %s", async (consistency) => {
    const tickets = db.collection("tickets");
    await tickets.deleteMany();
    const due = (n) => [undefined, null, new Date(n % 9), "soon", n % 4][n % 5];
    await tickets.insertMany(
      Array.from({ length: 2500 }, (_, n) => ({ title: `${n}`, open: true, due: due(n) })),
    );
    const { items, outcome } = await pageTickets(db, consistency);
    const whole = await tickets.find().sort({ due: -1, _id: -1 }).toArray();
    expect(items).toEqual(whole.map(({ _id, title }) => ({ _id: String(_id), title })));
    expect(outcome.state).toBe("complete");
    expect(outcome.total).toBe(2500);
  });

  it("freezes each document once, while updates move documents about the index", async () => {
    const count = 5000;
    const collection = await holding(
      Array.from({ length: count }, (_, moved) => ({ moved })),
      { moved: 1, _id: 1 },
    );
    const source = mongoKeyset(collection, { orderBy: ["moved"] });
    for (let round = 0; round < 4; round++) {
      const [{ keys }] = await Promise.all([
        source.readAll({ limit: 2 * count, withItems: false }),
        collection.updateMany({}, { $mul: { moved: -1 } }),
      ]);
      expect([keys.length, new Set(keys.flat()).size]).toEqual([count, count]);
    }
  });

  it("freezes a text search on a replica set, and names that mend elsewhere", async () => {
    const collection = await holding([{ words: "a cat" }, { words: "dog" }], { words: "text" });
    const source = mongoKeyset(collection, { filter: { $and: [{ $text: { $search: "cat" } }] } });
    const { setName } = await db.command({ hello: 1 });
    const found = await source
      .readAll({ limit: 9, withItems: false })
      .then(({ keys }) => keys, String);
    expect(found).toEqual(setName ? [[1]] : expect.stringMatching(/"live".*replica set/));
    expect(idsOf(await drain(source, 1))).toEqual([1]);
  });

  it("freezes through a client that does not promote values", async () => {
    const { collectionName } = await holding([{}, {}]);
    const boxed = await MongoClient.connect(mongodbUrl, { promoteValues: false });
    onTestFinished(() => boxed.close());
    const source = mongoKeyset(boxed.db(db.databaseName).collection(collectionName));
    const { keys, items } = await source.readAll({ limit: 9, withItems: true });
    expect(items).toHaveLength(2);
    expect(await source.lookup({ keys })).toEqual(items);
  });

  it("refuses a position that it did not write, and an aborted read", async () => {
    const source = mongoKeyset(await holding([{}]));
    for (const after of [[1, 2], ["~oxyz"], ["~dNaN"], ["~b"]]) {
      await expect(source.read({ after, limit: 1 })).rejects.toMatchObject({
        code: "invalid_position",
      });
    }
    await expect(source.read({ limit: 1, signal: AbortSignal.abort() })).rejects.toThrow(/aborted/);
  });

  it("examines about a page of index keys at any depth", async () => {
    const collection = db.collection("large");
    const count = 10_000;
    await collection.insertMany(
      Array.from({ length: count }, (_, n) => ({
        at: new Date(1e12 + Math.floor(n / 3)),
        org: n % 2,
        status: n < 0.7 * count ? "closed" : "open",
        due: [undefined, null, n % 7, "soon"][n % 4],
      })),
    );
    const indexes = [
      { at: 1 },
      { org: 1, at: 1 },
      { status: 1 },
      { due: 1 },
      { status: -1, at: 1 },
    ];
    for (const index of indexes) await collection.createIndex({ ...index, _id: 1 });
    await db.command({ profile: 2 });
    for (const options of [
      {},
      { orderBy: ["at"] },
      { orderBy: [desc("at")], filter: { org: 1 } },
      { orderBy: ["at"], filter: { org: { $in: [0, 1] } } },
      { orderBy: ["status"] },
      { orderBy: [desc("status")] },
      { orderBy: ["due"] },
      { orderBy: [desc("due")] },
      { orderBy: [desc("status"), "at"] },
    ]) {
      const source = mongoKeyset(collection, options);
      const whole = await source.read({ limit: count });
      for (const depth of [0, 0.1, 0.25, 0.5, 0.69, 0.9, 0.995]) {
        const at = Math.floor(depth * whole.items.length);
        const { items } = await source.read({ after: whole.positionAfter(at), limit: 100 });
        expect(items).toEqual(whole.items.slice(at + 1, at + 101));
        const [profiled] = await db
          .collection("system.profile")
          .find({ "command.aggregate": "large" })
          .sort({ $natural: -1 })
          .limit(1)
          .toArray();
        const examined = Math.max(profiled.keysExamined, profiled.docsExamined);
        expect
          .soft(examined, `${JSON.stringify(options)} at ${depth}: ${profiled.planSummary}`)
          .toBeLessThan(300);
      }
    }
  });
});
