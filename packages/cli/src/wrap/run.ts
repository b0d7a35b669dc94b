import { standardOutput } from "../collect/output.js";
import { readTextFile } from "../json-file.js";
import { say } from "../terminal.js";
import type { WrapFlags } from "./command.js";
import { ownProgram, refuseCache } from "./own-program.js";
import { replaceFile } from "./replace-file.js";
import { rewrite } from "./rewrite.js";

async function print(text: string): Promise<void> {
  const out = standardOutput();
  // A terminal is shown a carriage return as an escape.
  await out.write(
    process.stdout.isTTY ? text.replaceAll("\r\n", "\n").replaceAll("\t", "  ") : text,
  );
  await out.flush();
  if (out.failure) throw out.failure;
}

export async function wrap(flags: WrapFlags): Promise<void> {
  const { config, write = false, undo = false } = flags;
  const before = readTextFile(config);
  const own = ownProgram();
  const { text, changes, notes } = rewrite(before, flags, own);
  if (!undo && changes.length > 0) refuseCache(own);
  for (const note of notes) say(`note: ${note}`);
  if (!write && !undo) await print(text);

  const names = [...new Set(changes.map(({ name }) => name))].join(", ") || "no further server";
  if (text === before) {
    say(`Nothing to change: ${config} has no server ${undo ? "to unwrap" : "left to wrap"}.`);
  } else if (write || undo) {
    const backup = replaceFile(config, text);
    say(`${undo ? "Unwrapped" : "Wrapped"} ${names}. The old file is ${backup}. Restart the host.`);
  } else {
    say(`This wraps ${names}. Nothing was written: add --write to change ${config}.`);
  }
}
