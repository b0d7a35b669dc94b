// D1's adapter takes at most 98 parameters in a query.
import { fileURLToPath } from "node:url";
import { PrismaD1 } from "@prisma/adapter-d1";
import { Miniflare } from "miniflare";
import { afterAll, describe, expect, it } from "vitest";
import { generatePrisma } from "../../../../tests/support/prisma.js";
import { prismaKeyset } from "../../src/prisma/index.js";
import { drain, idsOf } from "../walk.js";

const workspace = fileURLToPath(new URL("../..", import.meta.url));
const { PrismaClient } = await import(
  generatePrisma(workspace, "test/prisma/d1.prisma", "prisma-d1")
);
const workerd = new Miniflare({
  cf: false,
  modules: true,
  script: "export default {}",
  d1Databases: ["DB"],
});
afterAll(() => workerd.dispose());
const d1 = await workerd.getD1Database("DB");
await d1.exec("create table Row (id integer primary key, name text, at datetime)");
const prisma = new PrismaClient({ adapter: new PrismaD1(d1) });

// Rows tie in threes. The first 60 lie on the first day of 1970, where each time is checked.
const ids = Array.from({ length: 240 }, (_, at) => at + 1);
const timeOf = (id) => new Date(Math.ceil(id / 3) + (id > 60 ? 1e12 : 0));
await prisma.row.createMany({ data: ids.map((id) => ({ id, name: "a", at: timeOf(id) })) });
const others = Array.from({ length: 40 }, (_, at) => `other ${at}`);

describe.each([
  ["one key", {}],
  ["a key of two fields", { key: ["name", "id"] }],
  ["a long filter", { where: { name: { notIn: others } } }],
])("with %s", (_, options) => {
  const source = prismaKeyset(prisma.row, { ...options, orderBy: { at: "asc" } });

  it("reads pages of 200", async () => {
    expect(idsOf(await drain(source, 200))).toEqual(ids);
  });

  it("freezes the set and finds its rows again", async () => {
    const { keys } = await source.readAll({ limit: 1000, withItems: false });
    expect(idsOf([await source.lookup({ keys })])).toEqual(ids);
  });
});
