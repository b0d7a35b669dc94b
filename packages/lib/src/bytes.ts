import { builtin } from "./builtin.js";

export { bytesToHex as toHex, concatBytes, hexToBytes as fromHex } from "@noble/hashes/utils.js";

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });
const native = /* @__PURE__ */ builtin("buffer");

export function toUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** A leading byte order mark is kept, since it is part of the value. */
export function fromUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** The size in UTF-8. Every page is measured, and Node counts ten times faster than it encodes. */
export function byteLength(text: string): number {
  return native ? native.Buffer.byteLength(text) : toUtf8(text).length;
}

/** A call takes only so many arguments. */
const SLICE = 8192;

/** One character for each byte. */
export function toLatin1(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += SLICE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + SLICE)) as string;
  }
  return text;
}

export function fromLatin1(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function toBase64Url(bytes: Uint8Array): string {
  return btoa(toLatin1(bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws on a character outside base64. It skips white space, padding and spare bits. */
export function fromBase64Url(text: string): Uint8Array {
  return fromLatin1(atob(text.replaceAll("-", "+").replaceAll("_", "/")));
}
