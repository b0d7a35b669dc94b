import mongoose from "mongoose";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { mongodbUrl } from "../../../tests/support/services.js";
import { mongoKeyset } from "../src/mongodb/index.js";
import { drain, uniqueName } from "./walk.js";

describe.skipIf(!mongodbUrl)("Mongoose", () => {
  const owner = "a".repeat(24);
  let connection, Ticket, Bug;
  beforeAll(async () => {
    connection = mongoose.createConnection(mongodbUrl, { dbName: uniqueName() });
    const schema = new mongoose.Schema({
      n: Number,
      owner: mongoose.Types.ObjectId,
      deleted: Boolean,
      secret: { type: String, select: false },
      contact: new mongoose.Schema({ name: String, phone: { type: String, select: false } }),
    });
    schema.pre("find", function () {
      this.where({ deleted: { $ne: true } });
    });
    Ticket = connection.model("Ticket", schema);
    Bug = Ticket.discriminator("Bug", new mongoose.Schema({}));
    const ticket = (n) => ({ n, owner, secret: "s", contact: { name: "c", phone: "p" } });
    await Ticket.create([1, 2, 3].map(ticket));
    await Bug.create(ticket(4));
    await Ticket.create([{ ...ticket(5), deleted: true }, { n: 6 }]);
  });
  afterAll(() => connection.dropDatabase().finally(() => connection.close()));

  describe.each([
    ["the model", () => Ticket],
    ["its collection", () => Ticket.collection],
  ])("given %s", (_, given) => {
    it.each([undefined, { n: 0 }, { n: 1 }, { "+secret": 1 }])(
      "gives what find gives, with the projection %j",
      async (projection) => {
        const expected = await Ticket.find({ owner }, projection).sort("n").lean();
        expect(expected).toHaveLength(4);
        const options = { filter: { owner }, projection, orderBy: ["n"], total: true };
        const source = mongoKeyset(given(), options);
        expect((await drain(source, 3)).flat()).toEqual(expected);
        expect((await source.read({ limit: 1 })).total.count).toBe(4);
        const { keys, items } = await source.readAll({ limit: 9, withItems: true });
        expect([items, await source.lookup({ keys })]).toEqual([expected, expected]);
      },
    );

    it("sends no field of select: false", async () => {
      const { items } = await mongoKeyset(given()).read({ limit: 9 });
      expect(JSON.stringify(items)).not.toMatch(/secret|phone/);
    });
  });

  const withHook = (hook) => {
    const schema = new mongoose.Schema({ n: Number, secret: String }).post("find", hook);
    return mongoKeyset(connection.model(uniqueName(), schema, "tickets"), { orderBy: ["n"] });
  };

  it("sends nothing that a post hook removes, even a sort field", async () => {
    const source = withHook((found) =>
      found.forEach((each) => delete each.secret && delete each.n),
    );
    const { keys, items } = await source.readAll({ limit: 9, withItems: true });
    expect(items).toHaveLength(6);
    expect([(await drain(source, 2)).flat(), await source.lookup({ keys })]).toEqual([
      items,
      items,
    ]);
    expect(items.filter((item) => "secret" in item || "n" in item)).toEqual([]);
  });

  it.each(["pop", "reverse"])("refuses a post hook that calls %s", async (method) => {
    const source = withHook((found) => void found[method]());
    await expect(drain(source, 2)).rejects.toThrow(/post\("find"\) hook/);
  });

  it("keeps to a discriminator's documents", async () => {
    const { items } = await mongoKeyset(Bug).read({ limit: 9 });
    expect(items.map(({ n }) => n)).toEqual([4]);
  });

  it("fails on a filter that the model cannot cast", async () => {
    const source = mongoKeyset(Ticket, { filter: { owner: "nobody" } });
    await expect(source.read({ limit: 9 })).rejects.toThrow(/Cast to ObjectId/);
  });

  it("counts by default under an order that changes", async () => {
    const { total } = await mongoKeyset(Ticket, { orderBy: ["updatedAt"] }).read({ limit: 1 });
    expect(total).toEqual({ count: 5, exact: true });
  });
});
