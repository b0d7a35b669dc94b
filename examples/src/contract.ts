import assert from "node:assert/strict";
// #region page
import { pageSchema, parsePage } from "@mcp-pagination/contract";
import { z } from "zod";

const TicketPage = pageSchema(z.object({ id: z.string() }));
const page = TicketPage.parse({
  coverage: { state: "partial" },
  continuation: "2",
  items: [{ id: "BILL-1" }],
});

// parsePage also refuses a page that contradicts itself.
const checked = parsePage({ ...page, coverage: { state: "complete" } });
console.log(checked); // { ok: false, problem: "a complete page has a continuation" }
// #endregion

assert.deepEqual(checked, { ok: false, problem: "a complete page has a continuation" });
