import { writeFileSync } from "node:fs";
import { blanked, messageOf } from "@mcp-pagination/lib";
import { connect } from "./connect.js";
import { redact } from "./credentials.js";
import { explain } from "./explain.js";
import type { Options } from "./options.js";
import { readTickets } from "./read-tickets.js";
import { renderHtml } from "./render/html.js";
import { renderJson, renderText } from "./render/text.js";
import { buildReport } from "./report.js";

const EXIT_CODES = { complete: 0, failed: 1, partial: 3, unverified: 4 };

function complain(prefix: string, error: unknown): undefined {
  console.error(blanked(redact(`${prefix}: ${messageOf(error)}`)));
}

/** Prints the report, or why there is none, and returns the exit code. */
export async function run(options: Options): Promise<number> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  try {
    const client = await connect(options);
    // Ctrl-C ends the walk, and what was read is still reported.
    process.once("SIGINT", interrupt);
    const reading = await readTickets(client, options, stop.signal).finally(() => client.close());
    const report = await buildReport(reading, options.label);

    const { model, modelUrl } = options;
    const explanation =
      model && modelUrl
        ? await explain(report, model, modelUrl, stop.signal).catch((error: unknown) =>
            complain("warning: the model gave no explanation", error),
          )
        : undefined;

    console.log(redact((options.json ? renderJson : renderText)(report, explanation)));
    if (options.html !== undefined)
      writeFileSync(options.html, redact(renderHtml(report, explanation)));
    const { state } = report.outcome;
    return EXIT_CODES[state === "complete" && !report.exact ? "partial" : state];
  } catch (error) {
    complain("error", error);
    return 1;
  } finally {
    process.off("SIGINT", interrupt);
  }
}
