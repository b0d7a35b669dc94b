const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

/**
 * Valid JSON with each integer that parsing would round turned into a string of its digits, after
 * `mark`. Undefined where a glance shows that there is none.
 */
export function quoteLargeIntegers(json: string, mark = ""): string | undefined {
  if (!/[:,[]\s*-?\d{16}/.test(json)) return undefined;
  return json.replace(STRING_OR_NUMBER, (part) =>
    /^-?\d+$/.test(part) && !Number.isSafeInteger(Number(part)) ? `"${mark}${part}"` : part,
  );
}

/** The opposite. `mark` is of letters, digits, hyphens and colons, and stands nowhere else. */
export function unquoteLargeIntegers(json: string, mark: string): string {
  return json.includes(mark) ? json.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1") : json;
}
