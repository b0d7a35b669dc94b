import { library, ownLocation } from "../../tsup.base.js";

export default {
  ...library({
    index: "src/index.ts",
    "tables-worker": "src/tables/engine/worker.ts",
  }),
  esbuildOptions: ownLocation,
};
