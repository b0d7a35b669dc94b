import { Command, InvalidArgumentError, Option } from "commander";

export interface Options {
  readonly csv?: string;
  readonly column?: string[];
  readonly csvStatus?: string[];
  readonly dateOrder?: string;
  readonly dateLanguage?: string;
  readonly csvTimeZone?: string;
  readonly url?: URL;
  readonly project?: string[];
  readonly status?: string[];
  readonly consistency?: string;
  readonly cutoff?: string;
  readonly timeZone?: string;
  readonly label?: string;
  readonly pageSize: number;
  readonly maxPages?: number;
  readonly resume?: string;
  readonly json?: boolean;
  readonly html?: string;
  readonly model?: string;
  readonly modelUrl?: URL;
}

const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a whole number above 0.");
}

function webAddress(text: string): URL {
  if (/^https?:\/\/[^@]*$/.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("Expected an http or https URL, without a password.");
}

export function readOptions(args: readonly string[]): Options {
  const program = new Command("ticket-report")
    .description("Reports the open tickets by assignee, and says how much of them it has seen.")
    .option("--csv <file>", "report on a Jira or Bugzilla export")
    .option(
      "--column <field=heading>",
      'its column for a field, such as "id=Issue number"; repeatable',
      repeatable,
    )
    .option(
      "--csv-status <name=state>",
      'whether its status is open or closed, such as "Fertig=closed"; repeatable',
      repeatable,
    )
    .option("--date-order <order>", "how that file writes 01/02/24: dmy, mdy or ymd")
    .option("--date-language <code>", "the language of its month names, such as es")
    .option("--csv-time-zone <zone>", "the zone of that file's times")
    .addOption(
      new Option("--url <url>", "a remote ticket server; its token comes from TICKET_TOKEN")
        .argParser(webAddress)
        .conflicts("csv"),
    )
    .option("--project <name>", "only this project; repeat for several", repeatable)
    .option(
      "--status <name>",
      "this status in place of the open ones; repeat for several",
      repeatable,
    )
    .addOption(
      new Option("--consistency <mode>", "what complete promises").choices([
        "live",
        "frozen-ids",
        "snapshot",
      ]),
    )
    .option("--cutoff <moment>", "now, start-of-working-day, or an ISO 8601 moment")
    .option("--time-zone <zone>", "the cutoff's zone, such as Europe/Berlin")
    .option("--label <label>", "also look on every page for tickets with this label")
    .option("--page-size <n>", "tickets to ask for on each page", wholeNumber, 100)
    .option("--max-pages <n>", "stop after this many pages", wholeNumber)
    .option("--resume <file>", "keep an unfinished report in this file, and go on from it")
    .option("--json", "print JSON")
    .option("--html <file>", "also write the report as a web page")
    .addOption(new Option("--model <name>", "a model to explain the figures").env("REPORT_MODEL"))
    .addOption(
      new Option(
        "--model-url <url>",
        "its OpenAI-compatible endpoint; the key comes from REPORT_MODEL_KEY",
      )
        .env("REPORT_MODEL_URL")
        .argParser(webAddress),
    )
    .addHelpText(
      "after",
      "\nExit codes: 0 complete, 1 failed, 2 usage error, 3 partial, 4 unverified.",
    )
    // A refused URL is echoed, and may hold a password.
    .configureOutput({ outputError: (text, write) => write(text.replace(/\/\/\S*@/, "//")) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(args, { from: "user" });
  const options = program.opts<Options>();
  if (!options.model !== !options.modelUrl)
    program.error("error: --model and --model-url go together");
  return options;
}
