import { library } from "../../tsup.base.js";

export default library({
  index: "src/index.ts",
  postgres: "src/postgres/index.ts",
  redis: "src/redis/index.ts",
});
