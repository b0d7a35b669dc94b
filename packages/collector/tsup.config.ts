import { library, forClients } from "../../tsup.base.js";

export default forClients(library({ index: "src/index.ts", formats: "src/formats/index.ts" }));
