// An install from a git URL runs `prepare` twice, and never `prepack`. Work in the checkout needs neither.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm") && !existsSync("dist")) {
  execSync("npm run prepack", { stdio: "inherit" });
}
