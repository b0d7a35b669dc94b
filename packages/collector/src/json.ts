import { quoteLargeIntegers } from "@mcp-pagination/lib";

/**
 * The value of a JSON text, or undefined if it is none. An integer too large for a number becomes
 * a string of its digits: rounded, two ids would pass for one.
 */
export function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const exact = quoteLargeIntegers(text);
    return exact === undefined ? value : JSON.parse(exact);
  } catch {
    return undefined;
  }
}
