import { clip, inert } from "@mcp-pagination/lib";

/** A mistake that whoever ran the command can mend. It is printed without a stack. */
export class UserError extends Error {}

export const badLine = (line: number, cause: string): UserError =>
  new UserError(`line ${line}: ${cause}`);

/** Shows a user's text in a message: short, and with nothing that a terminal would obey. */
export function quote(text: string): string {
  return inert(JSON.stringify(clip(text, 60)));
}

const MAX_LISTED = 60;

export const listed = (texts: readonly string[]): string =>
  texts.slice(0, MAX_LISTED).map(quote).join(", ") + (texts.length > MAX_LISTED ? " and more" : "");
