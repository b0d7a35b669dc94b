import { concatBytes, fromBase64Url, fromUtf8, toBase64Url, toUtf8 } from "@mcp-pagination/lib";
import { Unzlib, zlibSync } from "fflate";

/** Deflate expands about a thousandfold at most, so one slice adds little past the limit. */
const SLICE = 4096;
const MOST_BYTES = 64 * 2 ** 20;

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

/** JSON, deflated and in base64url. zlib's checksum shows a text that was cut or altered by accident. */
export function pack(value: unknown): string {
  return toBase64Url(zlibSync(toUtf8(JSON.stringify(value)), { level: 1 }));
}

/** Throws past the limit on size, and on a wrong checksum (RFC 1950), which fflate does not verify. */
export function unpack(text: string): unknown {
  const packed = fromBase64Url(text);
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Unzlib((part) => {
    if ((length += part.length) > MOST_BYTES) throw new RangeError("Too large.");
    parts.push(part);
  });
  // The last slice takes the rest, so that the checksum is never cut in two.
  let at = 0;
  for (; at + 2 * SLICE < packed.length; at += SLICE) stream.push(packed.subarray(at, at + SLICE));
  stream.push(packed.subarray(at), true);
  const whole = concatBytes(...parts);
  const stated = packed.subarray(-4).reduce((sum, byte) => sum * 256 + byte, 0);
  if (adler32(whole) !== stated) throw new RangeError("Wrong checksum.");
  return JSON.parse(fromUtf8(whole));
}
