export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

export function some(names: readonly string[], most = 5): string {
  const shown = names.slice(0, most).map((name) => clip(name, 100));
  return shown.join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** Spells out what a terminal would obey: controls, line breaks and changes of direction. */
export const inert = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
