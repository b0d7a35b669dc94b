import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";
import { redisServer } from "./services.js";

const host = "127.0.0.1";

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, host));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

async function ask(port: number, ...words: unknown[]): Promise<string> {
  const cli = join(dirname(redisServer), "redis-cli");
  return (await promisify(execFile)(cli, ["-p", port, ...words].map(String))).stdout;
}

const until = (check: () => Promise<boolean>) =>
  vi.waitUntil(() => check().catch(() => false), { timeout: 60_000, interval: 100 });

/** Starts one server of the test's own. */
export async function startRedis(port: number, ...settings: string[]) {
  const dir = mkdtempSync(join(tmpdir(), "redis-"));
  const args = ["--bind", host, "--port", String(port), "--save", "", "--dir", dir, ...settings];
  const child = spawn(redisServer, args, { stdio: "ignore" });
  const exited = once(child, "exit");
  await until(async () => (await ask(port, "ping")).includes("PONG"));
  return async function stop() {
    child.kill("SIGKILL");
    await exited;
    rmSync(dir, { recursive: true, force: true });
  };
}

/** Three masters on loopback, each with a third of the slots. */
export async function startRedisCluster() {
  const all = await freePorts(6);
  const [ports, buses] = [all.slice(0, 3), all.slice(3)];
  const stops = await Promise.all(
    ports.map((port, at) =>
      startRedis(port, "--cluster-enabled", "yes", "--cluster-port", String(buses[at])),
    ),
  );
  for (const [at, port] of ports.entries()) {
    await ask(port, "cluster", "addslotsrange", at * 5462, Math.min(16_383, at * 5462 + 5461));
    await ask(port, "cluster", "meet", host, ports[0], buses[0]);
  }
  for (const port of ports) {
    await until(async () => (await ask(port, "cluster", "info")).includes("cluster_state:ok"));
  }
  return {
    nodes: ports.map((port) => ({ host, port })),
    stop: () => Promise.all(stops.map((stop) => stop())),
  };
}
