export type { PrismaKeysetOptions } from "./options.js";
export { prismaKeyset } from "./prisma-keyset.js";
