export { Memory } from "./memory.js";
export { worstOutcome, type TableOutcome } from "./outcome.js";
export { TableError } from "./table-error.js";
export type { Table } from "./table.js";
export { Tables, type QueryAnswer } from "./tables.js";
