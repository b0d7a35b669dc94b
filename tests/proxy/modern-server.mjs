// A server that speaks only revision 2026-07-28.
import { acceptedContent, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const say = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

serveStdio(
  () => {
    const server = new McpServer({ name: "modern", version: "1" });
    const inputSchema = z.object({ cursor: z.string().optional() });
    server.registerTool("list_rows", { inputSchema }, ({ cursor = "r0" }) => {
      const at = Number(cursor.slice(1));
      const items = Array.from({ length: 10 }, (_, n) => ({ id: at + n }));
      return say({ items, nextCursor: at < 20 ? `r${at + 10}` : null });
    });
    server.registerTool("ask", {}, ({ mcpReq }) => {
      const given = acceptedContent(mcpReq.inputResponses, "colour");
      const requestedSchema = { type: "object", properties: { color: { type: "string" } } };
      const colour = inputRequired.elicit({ message: "Which?", requestedSchema });
      return given ? say(given) : inputRequired({ inputRequests: { colour } });
    });
    server.registerTool("grow", {}, async ({ mcpReq }) => {
      const params = { progressToken: mcpReq._meta.progressToken, progress: 1 };
      await mcpReq.notify({ method: "notifications/progress", params });
      server.registerTool("get_new", {}, () => say("new"));
      // The client drops progress that it reads together with the answer.
      await new Promise((resolve) => setTimeout(resolve, 300));
      return say("grown");
    });
    return server;
  },
  { legacy: "reject" },
);
