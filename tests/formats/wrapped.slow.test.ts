// The command lines that a release's `wrap` wrote must start in every later one.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createStand } from "@mcp-pagination/testkit";
import { expect, it, onTestFinished } from "vitest";
import {
  commandLineOf,
  entriesIn,
  parseHostFile,
} from "../../packages/cli/src/server/host-file.js";
import { connect } from "../proxy/clients.js";
import { built } from "../support/programs.js";
import { scratchFile } from "../support/run.js";
import { samples } from "./wrapped-samples.js";

const NODE = "/opt/node/bin/node";
const SCRIPT = "/opt/node/lib/node_modules/mcp-pagination/dist/bin/mcp-pagination.js";

const commandLines = new Set(
  samples
    .flatMap(({ path }) => entriesIn(parseHostFile(path, readFileSync(path, "utf8"))))
    .map(({ value }) => JSON.stringify(commandLineOf(value))),
);

it.each([...commandLines])("%s starts and counts", async (line) => {
  const { url, close } = await createStand().listen();
  onTestFinished(close);
  const cli = built("packages/cli");
  const here = { [NODE]: cli.command, [SCRIPT]: cli.args[0], "https://rows.example/mcp": url };
  const [command, ...args] = JSON.parse(line).map((word) => here[word] ?? word);
  const bin = dirname(scratchFile("bin"));
  for (const name of ["mcp-pagination", "rows-server"]) {
    const script = `#!/bin/sh\nexec "${cli.command}" "${cli.args[0]}" stand\n`;
    writeFileSync(`${bin}/${name}`, script, { mode: 0o700 });
  }

  const { call, json } = await connect("v1", { command, args, env: { PATH: bin } });
  await call("list_rows");
  expect(await json("collect_all", { tool: "list_rows" })).toMatchObject({
    outcome: { state: "complete" },
    // The stand gives a caller with a token one row of their own.
    rows: args.includes("--header") ? 96 : 95,
  });
});
