import { existsSync, realpathSync } from "node:fs";
import { UsageError } from "../usage.js";

/** How to start this program with no PATH, as a desktop app must. */
export interface OwnProgram {
  readonly node: string;
  readonly script: string;
}

/** Homebrew's links outlive an upgrade, and the files that they lead to do not. */
const STEADY_LINKS = ["/opt/homebrew/bin/node", "/usr/local/bin/node"];
/** Where npx, pnpm dlx and bunx unpack a package for one run. */
const CACHE = /[\\/](_npx|pnpm(-cache)?[\\/]dlx|bunx-\d+-[^\\/]+)[\\/]/;

export function ownProgram(): OwnProgram {
  const { execPath, argv } = process;
  const link = STEADY_LINKS.find((path) => existsSync(path) && realpathSync(path) === execPath);
  return { node: link ?? execPath, script: realpathSync(argv[1] ?? "") };
}

export function refuseCache({ node, script }: OwnProgram): void {
  const cached = [script, node].find((path) => CACHE.test(path));
  if (cached === undefined) return;
  throw new UsageError(
    `${cached} is in npx's cache, or one like it, which may be emptied at any time. Install mcp-pagination with npm install --global, and run wrap from there.`,
  );
}
