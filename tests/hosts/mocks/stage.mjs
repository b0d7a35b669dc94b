// Runs inside the namespace, where the mocks must be for the host to reach them. Reads a plan on
// stdin, and prints what the mocks saw.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { modelServer } from "./model.mjs";
import { remoteServer } from "./remote-server.mjs";

const { command, args, env, calls, ports } = await json(process.stdin);
execFileSync("ip", ["link", "set", "lo", "up"]);
const [model, remote] = [modelServer(calls), remoteServer()];
await once(model.server.listen(ports.model, "127.0.0.1"), "listening");
await once(remote.server.listen(ports.remote, "127.0.0.1"), "listening");

const host = spawn(command, args, { env, cwd: env.PWD, stdio: ["ignore", "pipe", "pipe"] });
let printed = "";
for (const stream of [host.stdout, host.stderr]) stream.on("data", (chunk) => (printed += chunk));
const [status] = await once(host, "exit");
const report = JSON.stringify({ status, printed, ...model.seen, ...remote.seen });
process.stdout.write(report, () => process.exit());
