import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));

/** The command that runs a TypeScript file of this repository against the packages' sources. */
export function fromSource(path: string, ...args: string[]) {
  return {
    command: process.execPath,
    args: ["--import", `${root}node_modules/tsx/dist/loader.mjs`, `${root}${path}`, ...args],
    env: { TSX_TSCONFIG_PATH: `${root}tsconfig.json` },
  };
}

/** The command that runs a built program: "packages/cli", "apps/ticket-server"… */
export function built(workspace: string, ...args: string[]) {
  return { command: process.execPath, args: [`${root}${workspace}/dist/main.js`, ...args] };
}
