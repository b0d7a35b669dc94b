import { once } from "node:events";
import { createStand, STAND_FAULTS } from "@mcp-pagination/testkit";
import type { Stand, StandFault, StandList, StandRequest } from "@mcp-pagination/testkit";
import { Command, InvalidArgumentError, Option } from "commander";
import { say } from "../terminal.js";
import { messageOf, repeatable, UsageError, wholeNumber } from "../usage.js";

interface Flags extends Partial<Record<StandList, number>> {
  readonly fault?: StandFault[];
  readonly faultPage?: number;
  readonly faultyList?: StandList[];
  readonly pageSize?: number;
  readonly user?: string;
  readonly port?: number;
  readonly log?: boolean;
}

const HELP = `
Faults:
${Object.entries(STAND_FAULTS)
  .map(([name, effect]) => `  ${name.padEnd(20)} ${effect}`)
  .join("\n")}

Examples:
  mcp-pagination stand --fault loop --log
  mcp-pagination stand --port 4000 --tools 500 --page-size 20`;

const size = (text: string): number => (text === "0" ? 0 : wholeNumber(text));

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Expected a port from 0 to 65535.");
}

function standOf(flags: Flags): Stand {
  const { fault, faultPage, faultyList, pageSize, log } = flags;
  const onRequest = log ? (request: StandRequest) => say(JSON.stringify(request)) : undefined;
  try {
    const faults = { faults: fault, faultPage, faultyLists: faultyList };
    return createStand({ sizes: flags, pageSize, onRequest, ...faults });
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

async function serve(flags: Flags): Promise<void> {
  const stand = standOf(flags);
  if (flags.port === undefined) return stand.serveStdio(flags.user);
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const listener = await stand.listen(flags.port);
  console.log(listener.url);
  await stopped;
  await listener.close();
}

export function standCommand(): Command {
  return new Command("stand")
    .description("serve many-page lists with faults, to test a client or a gateway")
    .option("--fault <name>", "a fault from the list below; repeat for several", repeatable)
    .option("--fault-page <n>", "the page on which it strikes (default: 2)", wholeNumber)
    .option(
      "--faulty-list <name>",
      "only in tools, resources, templates, prompts or rows",
      repeatable,
    )
    .option("--tools <n>", "how many tools (default: 45)", size)
    .option("--resources <n>", "how many resources (default: 45)", size)
    .option("--templates <n>", "how many resource templates (default: 45)", size)
    .option("--prompts <n>", "how many prompts (default: 45)", size)
    .option("--rows <n>", "how many rows the tool list_rows has (default: 95)", size)
    .option("--page-size <n>", "entries on a page (default: 10)", wholeNumber)
    .option("--port <n>", "serve HTTP on 127.0.0.1, not stdio; 0 picks a free port", port)
    .addOption(
      new Option(
        "--user <name>",
        "the caller on stdio; over HTTP it is the bearer token",
      ).conflicts("port"),
    )
    .option("--log", "write each request to stderr, as a JSON line")
    .addHelpText("after", HELP)
    .action(serve);
}
