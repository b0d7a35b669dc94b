import { CATALOGS, type CatalogName } from "@mcp-pagination/contract";
import { check, type CheckOptions, type CheckReport } from "@mcp-pagination/testkit";
import { Command, Option } from "commander";
import { isRecord, parseJson } from "../json-file.js";
import type { Address } from "../server/address.js";
import { connectionTo, type Connection } from "../server/connection.js";
import { addressOf, addServerOptions, withCredentials } from "../server/options.js";
import type { ServerFlags } from "../server/options.js";
import { inert, say } from "../terminal.js";
import { addToolOptions, namedTool, type ToolFlags } from "../tool-options.js";
import { messageOf, repeatable, seconds, UsageError, wholeNumber } from "../usage.js";
import { readControlFile } from "./control-file.js";
import { render } from "./render.js";

interface Flags extends ServerFlags, ToolFlags {
  readonly otherArgs?: string;
  readonly against?: string;
  readonly againstKey?: string[];
  readonly againstList?: CatalogName;
  readonly secondHeader?: string[];
  readonly secondEnv?: string[];
  readonly maxPages?: number;
  readonly requestTimeout?: number;
  readonly json?: boolean;
}

const LARGEST_BOUND = 2 ** 31 - 1;

const HELP = `
Exit codes:
  0 no check failed   1 a check failed   2 usage error

Examples:
  mcp-pagination check -- node server.js
  mcp-pagination check --tool search_tickets --against export.csv --against-key "Issue id" \\
    --url http://127.0.0.1:3000/mcp --header "Authorization: Bearer $ADA" \\
    --second-header "Authorization: Bearer $BO"`;

function toolOf(flags: Flags): CheckOptions["tool"] {
  const tool = namedTool(flags);
  if (flags.otherArgs === undefined) return tool;
  if (!tool) throw new UsageError("--other-args goes with --tool.");
  const otherArgs = parseJson(flags.otherArgs, "--other-args");
  if (!isRecord(otherArgs)) throw new UsageError("--other-args must be a JSON object.");
  return { ...tool, otherArgs };
}

async function optionsOf(flags: Flags): Promise<CheckOptions> {
  const { against, againstKey, againstList, maxPages, requestTimeout } = flags;
  if (against === undefined && (againstKey ?? againstList)) {
    throw new UsageError("--against-key and --against-list go with --against.");
  }
  return {
    tool: toolOf(flags),
    against: against === undefined ? undefined : await readControlFile(against),
    againstKey,
    againstList,
    maxPages: maxPages && Math.min(maxPages, LARGEST_BOUND),
    requestTimeoutMs: requestTimeout && Math.min(Math.ceil(requestTimeout * 1000), LARGEST_BOUND),
  };
}

function secondAddress(first: Address, { secondHeader, secondEnv }: Flags): Address | undefined {
  if ("url" in first ? secondEnv : secondHeader) {
    throw new UsageError("Use --second-header with a URL, and --second-env with a command.");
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

async function checkServer(command: string[], flags: Flags): Promise<void> {
  const address = addressOf(command, flags);
  const other = secondAddress(address, flags);
  const options = await optionsOf(flags);
  const [first, second] = [connectionTo(address), other && connectionTo(other)];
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
      process.stdout.on("error", written).write(`${inert(text)}\n`, written);
    });
  } finally {
    await Promise.all([first.close(), second?.close()]);
    // A server's orphan would keep the process alive.
    setTimeout(() => process.exit(), 500).unref();
  }
}

export function checkCommand(): Command {
  const command = new Command("check").description(
    "find lost and repeated rows in a server's lists, and in one tool",
  );
  addToolOptions(command)
    .option("--other-args <json>", "valid arguments for another set, to send with a token")
    .option("--against <file>", "compare with an export: JSON lines, a JSON array or CSV")
    .option("--against-key <column>", "the export's key, if it has another name", repeatable)
    .addOption(
      new Option("--against-list <name>", "the catalog that was exported").choices(
        Object.keys(CATALOGS),
      ),
    )
    .option("--second-header <'K: V'>", "a header that makes the caller another user", repeatable)
    .option("--second-env <K=V>", "a variable that does so, for a command", repeatable)
    .option("--max-pages <n>", "the bound on each walk (default: 1000)", wholeNumber)
    .option("--request-timeout <seconds>", "the time for each request (default: 60)", seconds)
    .option("--json", "print the report as JSON");
  return addServerOptions(command).addHelpText("after", HELP).action(checkServer);
}
