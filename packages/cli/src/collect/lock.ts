import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../usage.js";

/** The same for every spelling of a path, before and after the file is made. */
function nameOf(path: string): string {
  const real = existsSync(path) ? realpathSync.native(path) : path;
  const { dev, ino } = statSync(dirname(real), { bigint: true });
  const hash = createHash("sha256").update(`${dev} ${ino} ${basename(real)}`);
  return `mcp-pagination-${hash.digest("hex").slice(0, 24)}`;
}

function addressOf(name: string): string {
  if (process.platform === "linux") return `\0${name}`;
  return process.platform === "win32" ? `\\\\?\\pipe\\${name}` : join(tmpdir(), name);
}

async function listen(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw error;
  }
}

/** Where sockets are files, that of a killed run is still there, and nobody answers on it. */
async function takeOver(address: string): Promise<Server | undefined> {
  if (!address.startsWith(tmpdir())) return undefined;
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return undefined;
  } catch {
    rmSync(address, { force: true });
    return await listen(address);
  } finally {
    socket.destroy();
  }
}

/**
 * Keeps other runs on this machine out of a file, until the result is called. The lock is a local
 * socket, which ends with its process, so that no `kill -9` leaves a file locked.
 */
export async function lock(path: string): Promise<() => void> {
  let server: Server | undefined;
  try {
    const address = addressOf(nameOf(path));
    server = (await listen(address)) ?? (await takeOver(address));
  } catch {
    // A sandbox may allow no socket. A second writer is then noticed by the file's length.
    return () => undefined;
  }
  if (server) return () => void server.close();
  throw new UsageError(`Another run is writing ${path}. Wait for it to end, or stop it.`);
}
