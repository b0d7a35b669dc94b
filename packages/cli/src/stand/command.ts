import type { StandFault, StandList } from "@mcp-pagination/testkit";
import { Command, InvalidArgumentError, Option } from "commander";
import { repeatable, wholeNumber } from "../usage.js";

export interface StandFlags extends Partial<Record<StandList, number>> {
  readonly fault?: StandFault[];
  readonly faultPage?: number;
  readonly faultyList?: StandList[];
  readonly pageSize?: number;
  readonly user?: string;
  readonly port?: number;
  readonly log?: boolean;
}

/** The list of faults is the testkit's, which is loaded only where the help may be shown. */
async function help(): Promise<string> {
  const { STAND_FAULTS } = await import("@mcp-pagination/testkit");
  const faults = Object.entries(STAND_FAULTS).map(([name, does]) => `  ${name.padEnd(20)} ${does}`);
  return `
Faults:
${faults.join("\n")}

Examples:
  mcp-pagination stand --fault loop --log
  mcp-pagination stand --port 4000 --tools 500 --page-size 20`;
}

const HELP = process.argv.slice(2, 4).includes("stand") ? await help() : "";

const size = (text: string): number => (text === "0" ? 0 : wholeNumber(text));

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Expected a port from 0 to 65535.");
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
    .action(async (flags: StandFlags) => {
      await (await import("./run.js")).serve(flags);
    });
}
