// The proxy's tables are no public export, so this program bundles them from their source.
export { csvLines, jsonLines, type Grid } from "../../../proxy/src/tables/formats.js";
export { itemTable } from "../../../proxy/src/tables/item-table.js";
export { TableError } from "../../../proxy/src/tables/table-error.js";
