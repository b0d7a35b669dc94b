// Codex refuses a URL's settings beside a command, so their lines become comments until an undo.
import { UsageError } from "../../usage.js";
import type { Change, Pair } from "./layout.js";
import { edit, type Edit } from "./spans.js";

const markOf = (server: string): string => `# until ${JSON.stringify(server)} is unwrapped: `;
const MARK = /# until "(?:[^"\\\n]|\\.)*" is unwrapped: /g;

export function setAside(text: string, { start, end, siblings }: Pair, { name }: Change): Edit {
  if (siblings) {
    throw new UsageError(`${name} is written between braces. Give it a [table] of its own first.`);
  }
  const lines = text.slice(start, end).split("\n");
  return edit(start, end, lines.map((line) => markOf(name) + line).join("\n"));
}

export function takeBack(text: string, servers: readonly string[]): string {
  const marks = new Set(servers.map(markOf));
  return text.replace(MARK, (mark) => (marks.has(mark) ? "" : mark));
}
