import { canonicalJson } from "@mcp-pagination/lib";
import { entriesIn, isToml, parseHostFile } from "../server/host-file.js";
import { UsageError } from "../usage.js";
import { withoutWait, withWait } from "./codex-wait.js";
import type { WrapFlags } from "./command.js";
import { applyChanges } from "./edits/apply.js";
import { JSON_SYNTAX } from "./edits/json.js";
import type { Change } from "./edits/layout.js";
import { takeBack } from "./edits/set-aside.js";
import { TOML_SYNTAX } from "./edits/toml.js";
import { asWrapped } from "./entry.js";
import type { OwnProgram } from "./own-program.js";
import { chosen, planOf, type WrapPlan } from "./plan.js";

/** To a host, an empty `args` is as good as none. */
const meaningOf = (entry: unknown): string =>
  canonicalJson(JSON.parse(JSON.stringify(entry ?? null))).replace(/"args":\[\],?/g, "");

/** Reads the new text as the host will, so that a layout which the edits get wrong is never saved. */
function verify(config: string, text: string, changes: readonly Change[]): void {
  let found = new Map<string, unknown>();
  try {
    const entries = entriesIn(parseHostFile(config, text));
    found = new Map(entries.map(({ path, value }) => [JSON.stringify(path), value]));
  } catch {
    // Then no entry is found.
  }
  const wrong = changes.find(
    ({ path, after }) => meaningOf(found.get(JSON.stringify(path))) !== meaningOf(after),
  );
  if (!wrong) return;
  throw new UsageError(
    `${config} is left as it is: wrap cannot edit ${wrong.name} as it is written. Has it a key twice?`,
  );
}

/** The new text of a host's file. */
export function rewrite(
  given: string,
  flags: WrapFlags,
  own: OwnProgram,
): WrapPlan & { readonly text: string } {
  const { config, undo = false } = flags;
  const toml = isToml(config, given);
  const entriesOf = (text: string) => entriesIn(parseHostFile(config, text));
  const wrappedIn = (text: string) => entriesOf(text).filter(({ value }) => asWrapped(value, own));

  let text = given;
  if (toml && undo) {
    const undone = chosen(entriesOf(text), flags).filter(({ value }) => asWrapped(value, own));
    text = takeBack(
      text,
      undone.map(({ name }) => name),
    );
  }
  const plan = planOf(entriesOf(text), flags, own);
  text = applyChanges(text, toml ? TOML_SYNTAX : JSON_SYNTAX, plan.changes, undo);
  verify(config, text, plan.changes);
  if (toml && wrappedIn(text).length === 0) text = withoutWait(text);
  else if (toml && !undo) text = withWait(text, parseHostFile(config, text));
  return { ...plan, text };
}
