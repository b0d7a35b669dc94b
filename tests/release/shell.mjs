import { execFileSync } from "node:child_process";

/** Runs a program as a user's shell would, without the settings of the npm or pnpm that ran us. */
export function run(cwd, command, ...args) {
  const variables = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|NODE_PATH$)/.test(name),
  );
  try {
    return execFileSync(command, args, {
      cwd,
      env: Object.fromEntries(variables),
      encoding: "utf8",
      stdio: "pipe",
    });
  } catch (cause) {
    throw new Error(`${command} ${args.join(" ")}\n${cause.stdout}${cause.stderr}`, { cause });
  }
}
