import { library } from "../../tsup.base.js";

export default library({ index: "src/index.ts", formats: "src/formats/index.ts" });
