import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { scratchFile } from "../support/run.js";
import { browser } from "../support/services.js";
import { bundle } from "./bundle.js";

const PAGE = `<script>onerror = (error) => fetch("/report", { method: "POST", body: JSON.stringify({ error }) })</script>
<script type="module" src="/page.js"></script>`;

const FLAGS = [
  ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
  ...["--disable-background-networking", "--disable-component-update"],
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // Chromium does not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

it.skipIf(!browser)("a whole walk runs in a real browser", async () => {
  const code = await bundle('import "./page.mjs";');
  const server = createServer(async (request, response) => {
    if (request.url === "/report") server.emit("report", await json(request));
    const script = request.url === "/page.js";
    response.setHeader("content-type", script ? "text/javascript" : "text/html");
    response.end(script ? code : PAGE);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const child = spawn(browser, [...FLAGS, `--user-data-dir=${scratchFile("profile")}`, url], {
    stdio: "ignore",
    detached: true,
  });
  onTestFinished(async () => {
    server.close();
    const ended = once(child, "exit");
    // The whole group, since its helpers would go on writing to the profile.
    process.kill(-child.pid, "SIGKILL");
    await ended;
  });

  const [report] = await once(server, "report");
  expect(report).toEqual({
    node: ["undefined", "undefined"],
    states: ["partial", "complete"],
    retries: 1,
    ids: Array.from({ length: 250 }, (_, id) => id),
  });
});
