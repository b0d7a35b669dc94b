import { clip } from "@mcp-pagination/lib";

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;

export function some(names: readonly string[], most = 5): string {
  const shown = names.slice(0, most).map((name) => clip(name, 100));
  return shown.join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
