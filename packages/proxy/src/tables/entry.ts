export { csvLines, jsonLines, type Grid } from "./formats.js";
export { itemTable, type ItemTable } from "./item-table.js";
