// How often a tool's definition alone shows how it pages.
import { scoreHalf } from "../../tests/detection/labelled-tools.js";
import { printTable } from "./measure/table.js";

const dataDir = process.env.TEST_DATA_DIR;
const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

if (dataDir) {
  printTable(
    "Detection on real tool definitions, model-labelled",
    ["Half", "Argument and style right", "Size argument right", "Others taken to page"],
    ([0, 1] as const).map((half) => {
      const { paging, right, rightSize, others, takenToPage } = scoreHalf(dataDir, half);
      const name = half === 0 ? "Tuned on" : "Held out";
      return [name, share(right, paging), share(rightSize, paging), share(takenToPage, others)];
    }),
  );
} else {
  console.log("\nDetection is skipped: set TEST_DATA_DIR to the data that CONTRIBUTING.md lists.");
}
