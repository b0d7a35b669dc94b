import { program, forClients } from "../../tsup.base.js";

export default forClients(
  program({
    main: "src/main.ts",
    "tables-worker": "../proxy/src/tables/engine/worker.ts",
  }),
);
