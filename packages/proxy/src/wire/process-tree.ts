import { spawn, spawnSync, type ChildProcess } from "node:child_process";

// `npx` and shells put the real server two or three processes down, so its whole group is ended.
export const HAS_GROUPS: boolean = process.platform !== "win32";

export function signalTree({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-pid, signal);
    else spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  } catch {
    // It has gone already.
  }
}

/**
 * A proxy that is killed outright can end nothing itself. So a shell waits on a pipe from it, and
 * ends the group when that closes. Returns the function that dismisses the shell.
 */
export function guardTree({ pid }: ChildProcess): () => void {
  if (!HAS_GROUPS || pid === undefined) return () => undefined;
  const script = 'read _ || { kill -TERM "-$0"; /bin/sleep 1; kill -KILL "-$0"; }';
  const guard = spawn("/bin/sh", ["-c", script, String(pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
  });
  // An image without a shell goes without the guard.
  guard.on("error", () => undefined);
  guard.stdin.on("error", () => undefined);
  return () => void guard.stdin.end("\n");
}
