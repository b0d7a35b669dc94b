import { library, ownLocation, forClients } from "../../tsup.base.js";

export default forClients({
  ...library({
    index: "src/index.ts",
    "tables-worker": "src/tables/engine/worker.ts",
  }),
  esbuildOptions: ownLocation,
});
