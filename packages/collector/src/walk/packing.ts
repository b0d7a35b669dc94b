import {
  concatBytes,
  fromBase64Url,
  fromUtf8,
  toBase64Url,
  toHex,
  toUtf8,
} from "@mcp-pagination/lib";
import { Unzlib, zlibSync } from "fflate";

/** Deflate expands about a thousandfold at most, so one slice adds little past the limit. */
const SLICE = 4096;
const MOST_BYTES = 64 * 2 ** 20;

/** JSON, deflated and in base64url. zlib's checksum shows a text that was cut or altered by accident. */
export function pack(value: unknown, replacer?: (name: string, value: unknown) => unknown): string {
  return toBase64Url(zlibSync(toUtf8(JSON.stringify(value, replacer)), { level: 1 }));
}

const checksumOf = (packed: Uint8Array): string => toHex(packed.subarray(-4));

/** Throws past the limit on size, and on a wrong checksum. */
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
  // fflate writes the checksum (RFC 1950), but does not verify it.
  if (checksumOf(zlibSync(whole, { level: 0 })) !== checksumOf(packed)) {
    throw new RangeError("Wrong checksum.");
  }
  return JSON.parse(fromUtf8(whole));
}
