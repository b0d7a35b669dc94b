import { collect, toolPages, type Collected } from "@mcp-pagination/collector";
// #region mongodb
import { mongoKeyset } from "@mcp-pagination/keyset/mongodb";
// #endregion
import { createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { Db } from "mongodb";
import { z } from "zod";
import { connect } from "../support/connect.js";

export async function pageTickets(db: Db, consistency: "live" | "snapshot"): Promise<Collected> {
  const server = new McpServer({ name: "tickets", version: "1.0.0" });
  const pager = createPager();
  // #region mongodb
  const source = mongoKeyset(db.collection("tickets"), {
    filter: { open: true },
    orderBy: [{ field: "due", direction: "desc" }],
  });
  // #endregion
  pager.tool(server, "open_tickets", {
    description: "Open tickets, by due date.",
    item: z.object({ _id: z.coerce.string(), title: z.string() }),
    key: "_id",
    consistency,
    source: () => source,
  });
  return collect(toolPages(await connect(server), "open_tickets", {}));
}
