import { sampleTickets } from "../../src/tickets/sample.js";

export const MODES = ["live", "frozen-ids", "snapshot"];

/** What the server holds for the organisation "main", computed without a database. */
export const sample = sampleTickets("main", ["billing", "mobile", "payroll", "platform"], 600);
export const openTickets = sample.filter(({ open }) => open);
