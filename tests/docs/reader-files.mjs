// The files that the manual's commands take a reader to have.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const servers = { mcpServers: { jira: { command: "node", args: ["server.js"] } } };

const FILES = {
  "package.json": '{ "type": "module" }',
  ".mcp.json": JSON.stringify(servers, null, 2),
  ".cursor/mcp.json": JSON.stringify(servers, null, 2),
  "server.js": `
import { createInterface } from "node:readline";
import { answer } from "${new URL("tracker.mjs", import.meta.url)}";
for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(JSON.parse(line));
  if (reply) console.log(JSON.stringify(reply));
}`,
  "dist/tickets.js": `
import { createRequire } from "node:module";
const { z } = createRequire("${import.meta.url}")("zod");
export const Ticket = z.object({ id: z.string() });`,
  "export.csv": `Issue id,Summary,Status,Created,Resolved,Assignee,Project key
T-1,No invoice,Open,2024-01-05 10:00,,agent-01,BILLING
T-2,Wrong total,Open,2024-01-06 10:00,,,BILLING
T-3,Late refund,Open,2024-01-07 10:00,,agent-01,BILLING
`,
  "tareas.csv": `Clave de incidencia,Resumen,Estado,Creada,Resuelta,Responsable,Etiquetas
T-1,Sin factura,Abierta,05/ene/24 10:00,,ana,cobros
T-2,Total incorrecto,Cerrada,06/ene/24 10:00,07/ago/24 10:00,ana,
`,
};

export function writeReaderFiles(folder, more = {}) {
  for (const [name, text] of Object.entries({ ...FILES, ...more })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}
