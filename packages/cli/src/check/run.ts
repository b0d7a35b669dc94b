import { inertLines, isRecord, LONGEST_TIMER_MS, messageOf } from "@mcp-pagination/lib";
import { check, type CheckOptions, type CheckReport } from "@mcp-pagination/testkit";
import { parseJson } from "../json-file.js";
import type { Address } from "../server/address.js";
import { connectionTo, type Connection } from "../server/connection.js";
import { bearerIn, withCredentials } from "../server/direct-address.js";
import { addressOf } from "../server/options.js";
import { say } from "../terminal.js";
import { namedTool } from "../tool-options.js";
import { UsageError } from "../usage.js";
import type { CheckFlags } from "./command.js";
import { readControlFile } from "./control-file.js";
import { render } from "./render.js";

async function toolOf(flags: CheckFlags): Promise<CheckOptions["tool"]> {
  const tool = await namedTool(flags);
  if (flags.otherArgs === undefined) return tool;
  if (!tool) throw new UsageError("--other-args goes with --tool.");
  const otherArgs = parseJson(flags.otherArgs, "--other-args");
  if (!isRecord(otherArgs)) throw new UsageError("--other-args must be a JSON object.");
  return { ...tool, otherArgs };
}

async function optionsOf(flags: CheckFlags): Promise<CheckOptions> {
  const { against, againstKey, againstList, maxPages, requestTimeout } = flags;
  if (against === undefined && (againstKey ?? againstList)) {
    throw new UsageError("--against-key and --against-list go with --against.");
  }
  return {
    tool: await toolOf(flags),
    against: against === undefined ? undefined : await readControlFile(against),
    againstKey,
    againstList,
    // The checker refuses either bound above this.
    maxPages: maxPages && Math.min(maxPages, LONGEST_TIMER_MS),
    requestTimeoutMs:
      requestTimeout && Math.min(Math.ceil(requestTimeout * 1000), LONGEST_TIMER_MS),
  };
}

function secondAddress(first: Address, flags: CheckFlags): Address | undefined {
  const { secondBearerEnv: token, secondEnv } = flags;
  const secondHeader =
    token === undefined
      ? flags.secondHeader
      : [bearerIn(token, "--second-bearer-env"), ...(flags.secondHeader ?? [])];
  if ("url" in first ? secondEnv : secondHeader) {
    throw new UsageError(
      "Use --second-bearer-env or --second-header with a URL, and --second-env with a command.",
    );
  }
  const given = secondHeader ?? secondEnv;
  return given && withCredentials(first, { header: secondHeader, env: secondEnv });
}

async function run(first: Connection, second: Connection | undefined, options: CheckOptions) {
  let subject = "server";
  try {
    await first.open();
    subject = "second identity";
    await second?.open();
  } catch (error) {
    const mend = "Look at the address and the credentials.";
    const failure = {
      id: "ran",
      subject,
      verdict: "fail",
      detail: messageOf(error),
      mend,
    } as const;
    return { ok: false, checks: [failure], requests: 0 };
  }
  return check(first.client, { ...options, second: second?.client });
}

export async function checkServer(command: string[], flags: CheckFlags): Promise<void> {
  const address = addressOf(command, flags);
  const other = secondAddress(address, flags);
  const options = await optionsOf(flags);
  const [first, second] = [
    connectionTo(address, flags.protocol),
    other && connectionTo(other, flags.protocol),
  ];
  const redact = (text: string): string => first.redact(second?.redact(text) ?? text);
  try {
    const made: CheckReport = await run(first, second, options);
    const checks = made.checks.map((result) => ({ ...result, detail: redact(result.detail) }));
    const report = { ...made, checks };
    process.exitCode = report.ok ? 0 : 1;
    // Only before any page was asked for: a server's log may hold its tokens.
    const words = report.requests === 0 && !report.ok ? redact(first.lastWords()) : "";
    if (words) say(`The server's last output:\n${words}\n`);
    const text = flags.json ? JSON.stringify(report, undefined, 2) : render(report).join("\n");
    await new Promise((written) => {
      process.stdout.on("error", written).write(`${inertLines(text)}\n`, written);
    });
  } finally {
    await Promise.all([first.close(), second?.close()]);
  }
}
