import {
  builtin,
  concatBytes,
  fromBase64Url,
  fromUtf8,
  toBase64Url,
  toUtf8,
} from "@mcp-pagination/lib";
import { Unzlib } from "fflate";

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

/** zlib's format with no compression (RFC 1951, 3.2.4), which spares a browser's bundle a compressor. */
function stored(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [Uint8Array.of(0x78, 0x01)];
  for (let at = 0; at < bytes.length; at += SLICE) {
    const block = bytes.subarray(at, at + SLICE);
    const { length } = block;
    const last = Number(at + length === bytes.length);
    parts.push(Uint8Array.of(last, length, length >> 8, ~length, ~length >> 8), block);
  }
  const sum = adler32(bytes);
  return concatBytes(...parts, Uint8Array.of(sum >>> 24, sum >>> 16, sum >>> 8, sum));
}

/** JSON, deflated and in base64url. zlib's checksum shows a text that was cut or altered by accident. */
export function pack(value: unknown): string {
  const json = toUtf8(JSON.stringify(value));
  return toBase64Url(builtin("zlib")?.deflateSync(json, { level: 1 }) ?? stored(json));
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
