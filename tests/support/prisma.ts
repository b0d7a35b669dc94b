import { execFileSync } from "node:child_process";
import { join } from "node:path";

/**
 * Generates a schema's client, with no download, and gives the path of its entry point. It goes
 * where a workspace that has Prisma installed can import it, and where no tool looks for sources.
 */
export function generatePrisma(workspace: string, schema: string, name = "prisma"): string {
  const folder = join(workspace, "node_modules/.cache", name);
  const program = join(workspace, "node_modules/prisma/build/index.js");
  execFileSync(process.execPath, [program, "generate", "--schema", join(workspace, schema)], {
    stdio: "pipe",
    env: {
      ...process.env,
      PRISMA_CLIENT_DIR: folder,
      CHECKPOINT_DISABLE: "1",
      // Any program will do: generating never runs it.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    },
  });
  return join(folder, "client.ts");
}
