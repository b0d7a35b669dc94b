// Installs and builds only what the report needs, then runs it. Only the report writes to stdout.
import { install, pnpm } from "./workspace.mjs";

const app = "@mcp-pagination/agent-client";
install(app);
pnpm(["exec", "turbo", "run", "build:js", `--filter=${app}...`], { quiet: true });

// npm runs a script in the package's folder, but the user's paths are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../apps/agent-client/dist/main.js");
