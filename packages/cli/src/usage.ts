import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";

/** The command line, or a file that it names, is wrong. Nothing has been read; the exit code is 2. */
export class UsageError extends Error {}

export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a whole number above 0.");
}

export function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Expected a number of seconds above 0.");
}

export function folder(text: string): string {
  if (statSync(text, { throwIfNoEntry: false })?.isDirectory()) return resolve(text);
  throw new InvalidArgumentError("It is not a folder.");
}

export function repeatable(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
