import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { built } from "../../../tests/support/programs.js";
import { scratchFile, start } from "../../../tests/support/run.js";
import { httpInProcess, inProcess } from "../../ticket-server/test/support/in-process.js";
import { bearer } from "../../ticket-server/test/support/processes.js";
import { readOptions } from "../src/options.js";
import { run } from "../src/run.js";

// A local server runs in this process. `reportProgram` covers starting the real one.
vi.mock("../src/connect.js", async (original) => {
  const { connect } = await original();
  return {
    connect: (options) => (options.url ? connect(options) : inProcess(options, process.env)),
  };
});

export const reportProgram = (args, variables?) =>
  start(built("apps/agent-client", ...args), variables).ended;

/** The same without its two processes. Only one can run at a time. */
export async function report(args, variables = {}) {
  const output = { stdout: "", stderr: "" };
  vi.spyOn(console, "log").mockImplementation((line) => (output.stdout += `${line}\n`));
  vi.spyOn(console, "error").mockImplementation((line) => (output.stderr += `${line}\n`));
  const unset = {
    DATABASE_URL: "",
    PAGINATION_SECRETS: "",
    REPORT_MODEL: undefined,
    REPORT_MODEL_URL: undefined,
  };
  for (const [name, value] of Object.entries({ ...unset, ...variables })) vi.stubEnv(name, value);
  try {
    return { status: await run(readOptions(args)), ...output };
  } finally {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  }
}

export async function reportJson(args, variables?) {
  const { status, stdout } = await report([...args, "--json"], variables);
  return { status, ...JSON.parse(stdout) };
}

/** A loopback server whose handler is given the request's body. */
export async function listen(handle) {
  const http = createServer(async (request, response) =>
    handle(await text(request), request, response),
  );
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return `http://127.0.0.1:${http.address().port}`;
}

/** The real ticket server over HTTP, behind a proxy that cuts the connection where `cut` says. */
export async function remoteServer(cut = (answer) => answer === undefined, variables = {}) {
  const { url: upstream, stop } = await httpInProcess(variables);
  onTestFinished(stop);
  const url = await listen(async (body, { method, headers: { host, ...headers } }, response) => {
    const answer = await fetch(upstream, { method, headers, body: body || undefined });
    const content = await answer.text();
    if (await cut(content)) return response.destroy();
    response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
    response.end(content);
  });
  return {
    args: ["--url", url],
    variables: { TICKET_TOKEN: (await bearer("agent-01")).authorization.slice("Bearer ".length) },
  };
}

export function csv(...rows) {
  const file = scratchFile("export.csv");
  writeFileSync(file, ["Issue key,Summary,Status,Assignee,Created,Due Date", ...rows].join("\n"));
  return ["--csv", file];
}
