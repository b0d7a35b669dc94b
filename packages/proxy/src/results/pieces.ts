import { FEWEST_LINES, type HostTraits } from "../relay/known-hosts.js";

/** The most that one result may hold. */
export interface Room {
  readonly bytes: number;
  readonly lines: number;
}

/** Left free of a host's own limit, for our notes and for what the host puts between blocks. */
const SPARE: Room = { bytes: 2000, lines: 50 };

const encoder = new TextEncoder();

export function roomIn(host: HostTraits, resultBytes: number): Room {
  const { runsScripts, bytes = Infinity, lines = Infinity } = host;
  if (runsScripts) return { bytes: Infinity, lines: Infinity };
  return { bytes: Math.min(resultBytes, bytes - SPARE.bytes), lines: lines - SPARE.lines };
}

/** The length of the first lines of a text, or of all of it where it has no more. */
function lengthOfLines(text: string, lines: number): number {
  if (text.length <= lines) return text.length;
  let end = 0;
  for (let line = 0; line < lines; line++) {
    end = text.indexOf("\n", end) + 1;
    if (end === 0) return text.length;
  }
  return end;
}

export const fits = (text: string, { bytes, lines }: Room): boolean =>
  Buffer.byteLength(text) <= bytes && lengthOfLines(text, lines) === text.length;

/**
 * Where each piece of a text ends. A piece holds at most `bytes` of UTF-8, which must be 4 or
 * more. It ends after a line break where it has one, and never inside a character.
 */
export function pieceEnds(text: string, room: Room): number[] {
  if (fits(text, room)) return [text.length];
  const lines = Math.min(room.lines, FEWEST_LINES - SPARE.lines);
  const encoded = new Uint8Array(room.bytes);
  const ends: number[] = [];
  let start = 0;
  do {
    const ahead = text.slice(start, start + room.bytes);
    const window = ahead.slice(0, lengthOfLines(ahead, lines));
    const { read } = encoder.encodeInto(window, encoded);
    const isLast = start + read === text.length;
    start += isLast ? read : window.lastIndexOf("\n", read - 1) + 1 || read;
    ends.push(start);
  } while (start < text.length);
  return ends;
}
