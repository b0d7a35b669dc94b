// An install from a git URL runs `prepare` but not `prepack`. Work in the checkout needs neither.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  execSync("npm run prepack", { stdio: "inherit" });
}
