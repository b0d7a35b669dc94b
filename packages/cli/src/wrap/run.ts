import { stringify } from "smol-toml";
import { standardOutput } from "../collect/output.js";
import { parseJson, readTextFile } from "../json-file.js";
import { entriesIn, readHostFile } from "../server/host-file.js";
import { say } from "../terminal.js";
import { UsageError } from "../usage.js";
import type { WrapFlags } from "./command.js";
import { applyChanges } from "./json-edits.js";
import { ownProgram, refuseCache } from "./own-program.js";
import { planOf, type WrapPlan } from "./plan.js";
import { replaceFile } from "./replace-file.js";

async function print(text: string): Promise<void> {
  const out = standardOutput();
  // A terminal is shown a carriage return as an escape.
  await out.write(
    process.stdout.isTTY ? text.replaceAll("\r\n", "\n").replaceAll("\t", "  ") : text,
  );
  await out.flush();
  if (out.failure) throw out.failure;
}

async function printForCodex({ changes }: WrapPlan, { config, write }: WrapFlags): Promise<void> {
  const servers = Object.fromEntries(changes.map(({ name, after }) => [name, after]));
  await print(`${stringify({ mcp_servers: servers }).trimEnd()}\n`);
  const mend = `Paste this into ${config}, in place of the tables of the same names, and restart Codex.`;
  if (write) throw new UsageError(`wrap does not edit TOML, so nothing was written. ${mend}`);
  say(`Nothing was written. ${mend}`);
}

export async function wrap(flags: WrapFlags): Promise<void> {
  const { config, write = false, undo = false } = flags;
  const text = readTextFile(config);
  const toml = !/^\s*[{/]/.test(text);
  const own = ownProgram();
  const plan = planOf(entriesIn(toml ? readHostFile(config) : parseJson(text, config)), flags, own);
  const { changes, notes } = plan;
  if (!undo && changes.length > 0) refuseCache(own);
  for (const note of notes) say(`note: ${note}`);

  if (changes.length === 0) {
    if (!write && !undo && !toml) await print(text);
    say(`Nothing to change: ${config} has no server ${undo ? "to unwrap" : "left to wrap"}.`);
    return;
  }
  if (toml) return printForCodex(plan, flags);
  const edited = applyChanges(text, changes);
  const names = [...new Set(changes.map(({ name }) => name))].join(", ");
  if (write || undo) {
    const backup = replaceFile(config, edited);
    say(`${undo ? "Unwrapped" : "Wrapped"} ${names}. The old file is ${backup}. Restart the host.`);
  } else {
    await print(edited);
    say(`This wraps ${names}. Nothing was written: add --write to change ${config}.`);
  }
}
