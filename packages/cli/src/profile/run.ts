import { collect, explainProfile, toolPages, type PageRead } from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { inertLines } from "@mcp-pagination/lib";
import { standardOutput } from "../collect/output.js";
import { showProgress } from "../collect/progress.js";
import { connectionTo } from "../server/connection.js";
import { connectingBy } from "../server/lazy-pages.js";
import { addressOf } from "../server/options.js";
import { say } from "../terminal.js";
import { toolArguments } from "../tool-options.js";
import type { ProfileFlags } from "./command.js";

/** Enough to have followed a token, from which detection still learns. */
const PAGES = 2;

export async function printProfile(command: string[], flags: ProfileFlags): Promise<void> {
  const args = toolArguments(flags.args);
  const connection = connectionTo(addressOf(command, flags), flags.protocol);
  const { client, redact } = connection;
  const read: PageRead[] = [];
  const connecting = connectingBy(connection, (page) => read.push(page));
  const pages = connecting(
    toolPages(client, flags.tool, args, { formats: textFormats, bulk: false }),
  );
  const budget = { pages: PAGES, timeMs: flags.timeout * 1000 };
  const { outcome } = await collect(pages, { budget, onEvent: showProgress(redact) }).finally(() =>
    connection.close(),
  );

  const [first] = read;
  if (!first) {
    const words = connection.lastWords();
    if (words) say(`The server's last output:\n${words}\n`);
    throw new Error(`No profile was detected. ${redact(outcome.summary)}`);
  }
  const { profile, advice = first.advice } = read.findLast((page) => page.profile) ?? first;
  if (!profile) {
    if (advice) throw new Error(`No profile was detected. ${redact(advice)}`);
    say(`${flags.tool} speaks the contract, and needs no profile.`);
    return;
  }
  const out = standardOutput();
  await out.write(`${inertLines(JSON.stringify(profile, null, 2))}\n`);
  await out.flush();
  if (out.failure) throw out.failure;
  for (const reason of explainProfile(profile)) say(redact(`- ${reason}`));
  if (advice) say(redact(advice));
  if (outcome.state === "failed")
    say(redact(`note: a later page could not be read. ${outcome.summary}`));
}
