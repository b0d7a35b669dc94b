// #region prisma
import { prismaKeyset } from "@mcp-pagination/keyset/prisma";
// #endregion
import type { PrismaClient } from "../../node_modules/.cache/prisma/client.js";

export function rowsOf(prisma: PrismaClient) {
  // #region prisma
  const source = prismaKeyset(prisma.row, {
    where: { flag: true },
    select: { id: true, owner: { select: { name: true } } },
    orderBy: { created: "desc" },
  });
  // #endregion
  return source;
}
