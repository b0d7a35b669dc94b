import { inertLines } from "@mcp-pagination/lib";

/** Writes a line to stderr, which is for people. stdout is for data. */
export function say(text: string): void {
  console.error(inertLines(text));
}
