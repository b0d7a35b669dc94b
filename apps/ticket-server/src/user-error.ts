/** A mistake that whoever ran the command can mend. It is printed without a stack. */
export class UserError extends Error {}

export const badLine = (line: number, cause: string): UserError =>
  new UserError(`line ${line}: ${cause}`);

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Shows a user's text in a message: short, and with nothing that a terminal would obey. */
export function quote(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return JSON.stringify(short).replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");
}

const MAX_LISTED = 60;

export const listed = (texts: readonly string[]): string =>
  texts.slice(0, MAX_LISTED).map(quote).join(", ") + (texts.length > MAX_LISTED ? " and more" : "");
