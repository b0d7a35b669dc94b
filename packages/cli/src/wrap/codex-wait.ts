// Codex leaves a server that takes over a second to start out of its first turn, and says nothing.
// `required = true` would mend that too, but Codex then does not start at all if the server fails.
import { isRecord } from "@mcp-pagination/lib";
import { lineBreakOf } from "./edits/spans.js";

const KEY = "mcp_optional_startup_grace_ms";
const LINE = `${KEY} = 0 # added by mcp-pagination wrap: wait for servers to start`;

/** It goes above every table, and below `#:schema`, which editors want first. The user's own stays. */
export function withWait(text: string, file: unknown): string {
  if (isRecord(file) && KEY in file) return text;
  return text.replace(/^(?:#:.*\r?\n)*/, (directives) => directives + LINE + lineBreakOf(text));
}

export const withoutWait = (text: string): string =>
  text.replace(new RegExp(`^${LINE}\\r?\\n`, "m"), "");
