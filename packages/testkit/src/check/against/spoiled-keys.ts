import { clip } from "@mcp-pagination/lib";

const SCIENTIFIC = /(^|")-?\d([.,]\d+)?E\+\d+("|$)/i;
const AS_TEXT = "Export it again, with the key column as text.";

/** What is left of a key after the changes that a spreadsheet makes unasked. */
function essence(key: string): string {
  const text = key
    .trim()
    .toLowerCase()
    .replace(/^'|^="|"$/g, "");
  if (!/^\d[\d.,'\s]*$/.test(text)) return text;
  const digits = text
    .replace(/[.,]0{1,2}$/, "")
    .replace(/\D/g, "")
    .replace(/^0+/, "");
  return digits.slice(0, 15).padEnd(digits.length, "0");
}

/** Says why keys that seem to be missing are more likely damaged in the export. */
export function spoiledKey(
  missing: readonly string[],
  extra: readonly string[],
): string | undefined {
  const has = (key: string): string => `The export has the key ${clip(key, 60)}`;
  const rounded = missing.find((key) => SCIENTIFIC.test(key));
  if (rounded) return `${has(rounded)}, a long number that a spreadsheet rounded. ${AS_TEXT}`;
  const garbled = missing.find((key) => key.includes("\uFFFD"));
  if (garbled) return `${has(garbled)}, which is not UTF-8. Save the file as UTF-8.`;

  const served = new Map(extra.map((key) => [essence(key), key]));
  const respelled = missing.find((key) => served.has(essence(key)));
  if (respelled === undefined) return undefined;
  const theirs = clip(served.get(essence(respelled)) ?? "", 60);
  return `${has(respelled)} where the server has ${theirs}, and keys compare as text. ${AS_TEXT}`;
}
