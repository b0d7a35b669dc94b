const encoder = new TextEncoder();

/**
 * Where each piece of a text ends. A piece holds at most `bytes` of UTF-8, which must be 4 or
 * more. It ends after a line break where it has one, and never inside a character.
 */
export function pieceEnds(text: string, bytes: number): number[] {
  const room = new Uint8Array(bytes);
  const ends: number[] = [];
  let start = 0;
  do {
    const window = text.slice(start, start + bytes);
    const { read } = encoder.encodeInto(window, room);
    const isLast = start + read === text.length;
    start += isLast ? read : window.lastIndexOf("\n", read - 1) + 1 || read;
    ends.push(start);
  } while (start < text.length);
  return ends;
}
