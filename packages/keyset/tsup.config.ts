import { library } from "../../tsup.base.js";

export default library({
  index: "src/index.ts",
  postgres: "src/postgres/index.ts",
  mysql: "src/mysql/index.ts",
  sqlite: "src/sqlite/index.ts",
  kysely: "src/kysely/index.ts",
  drizzle: "src/drizzle/index.ts",
  knex: "src/knex/index.ts",
  prisma: "src/prisma/index.ts",
  mongodb: "src/mongodb/index.ts",
});
