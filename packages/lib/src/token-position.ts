const fromCodes = (text: string, code: RegExp): string =>
  text.replace(code, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

function decoded(token: string): string {
  // A short run of hex digits, such as 32, is more likely an id.
  if (/^(?:[2-7][\da-f]){5,}$/i.test(token)) return fromCodes(token, /(..)/g);
  if (token.includes("%")) return fromCodes(token, /%([\da-f]{2})/gi);
  try {
    return atob(token.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    return "";
  }
}

/** The token, and what is left after one and two layers of base64, hex or percent-encoding. */
function spellings(token: string | number): string[] {
  const spelled = String(token).slice(0, 2000);
  const once = decoded(spelled);
  return [spelled, once, decoded(once)];
}

/** Whether a token spells the count of the items read, or a page number. */
function spellsPosition(token: string | number, read: number): boolean {
  return spellings(token).some((text) => {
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
  if (firstSize === undefined) return false;
  return spellings(token).some((text) => /^[12]$/.test(text)) || spellsPosition(token, firstSize);
}
