#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { importFile } from "./commands/import.js";
import { changeMembership } from "./commands/membership.js";
import type { ServeOptions } from "./commands/serve.js";
import { printToken } from "./commands/token.js";
import { MAX_NAME_LENGTH } from "./tickets/ticket.js";
import { UserError } from "./user-error.js";

const between = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
};

function name(text: string): string {
  if (text.trim() && text.length <= MAX_NAME_LENGTH) return text.trim();
  throw new InvalidArgumentError(`Expected 1 to ${MAX_NAME_LENGTH} characters.`);
}

const org = new Option("--org <name>", "the organisation").default("main").argParser(name);
const dateOrder = new Option("--date-order <order>", "how to read a date such as 01/02/24")
  .choices(["dmy", "mdy", "ymd"])
  .env("CSV_DATE_ORDER");
const dateLanguage = new Option(
  "--date-language <code>",
  "the language of month names, such as es",
).env("CSV_DATE_LANGUAGE");
const repeated = (pair: string, earlier: string[] = []): string[] => [...earlier, pair];
const column = new Option(
  "--column <field=heading>",
  'the column that holds a field, such as "id=Issue number"; repeatable',
).argParser(repeated);
const status = new Option(
  "--csv-status <name=state>",
  'whether a status is open or closed, such as "Fertig=closed"; repeatable',
).argParser(repeated);
const timeZone = new Option("--csv-time-zone <zone>", "the zone of the file's times")
  .default("UTC")
  .env("CSV_TIME_ZONE");

const program = new Command("ticket-server").description("Support tickets over MCP.");

program
  .command("serve", { isDefault: true })
  .description("serve over stdio, or over HTTP (the default command)")
  .option("--csv <file>", "serve this Jira or Bugzilla export alone, from memory")
  .addOption(column)
  .addOption(status)
  .addOption(dateOrder)
  .addOption(dateLanguage)
  .addOption(timeZone)
  .addOption(org)
  .addOption(new Option("--user <name>", "read as this member").argParser(name).conflicts("csv"))
  .addOption(new Option("--http", "serve Streamable HTTP").conflicts(["csv", "org", "user"]))
  .option("--host <address>", "with --http, where to listen", "127.0.0.1")
  .option("--port <number>", "with --http; 0 picks a free one", between(0, 65_535), 3000)
  .action(async (options: ServeOptions) => (await import("./commands/serve.js")).serve(options));

program
  .command("import")
  .description("store a Jira or Bugzilla export in the database of DATABASE_URL")
  .argument("<file>", "a CSV file")
  .addOption(org)
  .option("--add", "keep the organisation's stored tickets")
  .addOption(new Option("--replace", "delete the organisation's stored tickets").conflicts("add"))
  .addOption(column)
  .addOption(status)
  .addOption(dateOrder)
  .addOption(dateLanguage)
  .addOption(timeZone)
  .action(importFile);

for (const change of ["grant", "revoke"] as const) {
  program
    .command(change)
    .description(`${change} a user's right to read projects`)
    .argument("<user>", "the subject of the user's tokens", name)
    .argument("<projects...>", "project names")
    .addOption(org)
    .action((user: string, projects: string[], options: { org: string }) =>
      changeMembership(change, options.org, user, projects),
    );
}

program
  .command("token")
  .description("print a bearer token for development, signed with JWT_SECRET")
  .argument("<user>", "the token's subject", name)
  .addOption(org)
  .option("--minutes <number>", "how long it lasts", between(1, 525_600), 60)
  .action(printToken);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof UserError ? `error: ${error.message}` : error);
  process.exitCode = 1;
}
