export { canonicalJson, digest, isRecord } from "@mcp-pagination/lib";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

/**
 * The value of a JSON text, or undefined if it is none. An integer too large for a number becomes
 * a string of its digits: rounded, two ids would pass for one.
 */
export function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (!/[:,[]\s*-?\d{16}/.test(text)) return value;
    return JSON.parse(
      text.replace(STRING_OR_NUMBER, (part) =>
        /^-?\d+$/.test(part) && !Number.isSafeInteger(Number(part)) ? `"${part}"` : part,
      ),
    );
  } catch {
    return undefined;
  }
}
