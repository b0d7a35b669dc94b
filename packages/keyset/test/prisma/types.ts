// Compiled, and never run.
import type { Keyset } from "@mcp-pagination/keyset";
import { prismaKeyset } from "@mcp-pagination/keyset/prisma";
import type { Owner, PrismaClient, Row } from "../../node_modules/.cache/prisma/client.js";
import { rowsOf } from "./example.js";

declare const prisma: PrismaClient;

type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;
declare function gives<Wanted>(): <Item>(source: Keyset<Item>) => Same<Item, Wanted>;

export const checks: true[] = [
  gives<{ id: number; owner: { name: string } | null }>()(rowsOf(prisma)),
  gives<Row>()(prismaKeyset(prisma.row)),
  gives<Row>()(
    prismaKeyset(prisma.row, {
      orderBy: [{ at: { sort: "asc", nulls: "last" } }],
      key: ["name", "id"],
      total: true,
    }),
  ),
  gives<Row & { owner: Owner | null }>()(prismaKeyset(prisma.row, { include: { owner: true } })),
  gives<{ id: number }>()(prismaKeyset(prisma.owner, { omit: { name: true }, key: "id" })),
];

// @ts-expect-error The model has no such field.
prismaKeyset(prisma.row, { where: { rnak: 1 } });
// @ts-expect-error Nor such a key.
prismaKeyset(prisma.row, { key: "uid" });
// @ts-expect-error The source chooses the rows of a page.
prismaKeyset(prisma.row, { where: { rank: 1 }, take: 5 });
