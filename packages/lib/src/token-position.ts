function decoded(token: string): string {
  try {
    return atob(token.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    return "";
  }
}

/** Whether a token spells the count of the items read, or a page number, plainly or in base64. */
function spellsPosition(token: string | number, read: number): boolean {
  const spelled = String(token).slice(0, 2000);
  return [spelled, decoded(spelled)].some((text) => {
    if (
      /(?:\b|%24|_)(?:offset|skip|start_?(?:at|index)|page|arrayconnection)\W{1,3}\d{1,7}\b/i.test(
        text,
      )
    )
      return true;
    if (Number(/"(?:start|from|index|pos|position)": ?(\d+)/i.exec(text)?.[1]) === read)
      return true;
    // Such as Sentry's "0:100:0".
    if (/^\d+(?:[:|,_]\d+)+$/.test(text)) return text.split(/\D/).includes(String(read));
    return Number(/^[ -/:-~]{0,20}(\d+)[ -/:-~]{0,3}$/.exec(text)?.[1]) === read;
  });
}

/** What had been read when a token was given. */
export interface TokenContext {
  /** The items of all pages so far. */
  readonly read: number;
  /** Where the token came with the first page: the size that was asked for. */
  readonly firstSize?: number | undefined;
}

/** Whether an opaque token may be an offset or a page number, which a deletion would shift. */
export function mayBePosition(token: string | number, { read, firstSize }: TokenContext): boolean {
  if (spellsPosition(token, read)) return true;
  // From page 1, a token may also count pages, or jump by the size asked for.
  return (
    firstSize !== undefined && (/^[12]$/.test(String(token)) || spellsPosition(token, firstSize))
  );
}
