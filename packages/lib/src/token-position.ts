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
export function spellings(token: string | number): string[] {
  const spelled = String(token).slice(0, 2000);
  const once = decoded(spelled);
  return [spelled, once, decoded(once)];
}

/** The number in a protocol buffer's first field, as in many of Google's page tokens. */
function firstField(bytes: string): number[] {
  const [one, two, three = 0] = [0, 1, 2].map((at) => bytes.charCodeAt(at));
  if (one !== 8 || two === undefined) return [];
  return [two < 128 ? two : two - 128 + 128 * three];
}

/** The counts of items read that a text may stand for. */
function countsIn(text: string): number[] {
  // Such as Sentry's "0:100:0".
  if (/^\d+(?:[:|,_]\d+)+$/.test(text)) return text.split(/\D/).map(Number);
  return [
    Number(/"(?:start|from|index|pos|position)": ?(\d+)/i.exec(text)?.[1]),
    Number(/^[ -/:-~]{0,20}(\d+)[ -/:-~]{0,3}$/.exec(text)?.[1]),
    // "cursor:99" is the index of the hundredth item.
    Number(/^(?:cursor|index|idx|pos|position|row)\W?(\d+)$/i.exec(text)?.[1]) + 1,
    /^(?:0x)?[\da-f]{2,8}$/i.test(text) ? parseInt(text, 16) : NaN,
    ...firstField(text),
  ];
}

/** Every number that a token may stand for. */
export const countsSpelled = (token: string | number): number[] =>
  spellings(token).flatMap(countsIn).filter(Number.isFinite);

const NAMED_POSITION =
  /(?:\b|%24|_)(?:offset|skip|start_?(?:at|index)|page|arrayconnection)\W{1,3}\d{1,7}\b/i;

/** Whether a token spells the count of the items read, or a page number. */
const spellsPosition = (token: string | number, read: number): boolean =>
  spellings(token).some((text) => NAMED_POSITION.test(text) || countsIn(text).includes(read));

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
  return (
    spellings(token).some((text) => /^(?:pg|page)?[-_]?[12]$/i.test(text)) ||
    spellsPosition(token, firstSize)
  );
}
