// Installs, builds the JavaScript, and runs a command of the workspace: `task.mjs vitest run`.
import { install, pnpm } from "./workspace.mjs";

install();
pnpm(["exec", "turbo", "run", "build:js"], { quiet: true });
if (process.argv.length > 2) pnpm(["exec", ...process.argv.slice(2)]);
