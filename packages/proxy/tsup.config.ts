import { library, ownLocation } from "../../tsup.base.js";

export default {
  ...library({
    index: "src/index.ts",
    tables: "src/tables/entry.ts",
    "tables-worker": "src/tables/engine/worker.ts",
  }),
  esbuildOptions: ownLocation,
};
