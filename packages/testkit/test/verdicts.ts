import { check, createStand } from "@mcp-pagination/testkit";
import { connect } from "./connect.js";

export const found = (report, subject, id) =>
  report.checks.find((made) => made.subject === subject && made.id === id);

export const withVerdict = (report, verdict) =>
  report.checks
    .filter((made) => made.verdict === verdict)
    .map((made) => `${made.subject} ${made.id}`);

/** Checks a stand with everything switched on: its tool, and a second user. */
export async function checkStand(standOptions, options = {}, generation = "v1") {
  const stand = createStand(standOptions);
  const client = await connect(stand.transport("ada"), generation);
  const second = await connect(stand.transport("bo"), generation);
  return { stand, ...(await check(client, { tool: { name: "list_rows" }, second, ...options })) };
}

/** A client of a server that is one function for each method. */
export function handWritten(methods) {
  return {
    async request({ method, params }) {
      if (methods[method]) return methods[method](params);
      throw Object.assign(new Error("Method not found"), { code: -32601 });
    },
  };
}

export const toolOf = (answer) =>
  handWritten({
    "tools/call": ({ arguments: args }) => ({
      content: [{ type: "text", text: JSON.stringify(answer(args)) }],
    }),
  });

export const invalid = (message = "Invalid cursor") =>
  Object.assign(new Error(message), { code: -32602 });
