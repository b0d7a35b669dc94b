// What a terminal would obey: controls, line breaks and changes of direction.
const ACTIVE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Spells those characters out. The escapes are JSON's, so a line of JSON keeps its value. */
export function inert(text: string): string {
  return text.replace(ACTIVE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The same for a text whose own line breaks are wanted. */
export function inertLines(text: string): string {
  return text.split("\n").map(inert).join("\n");
}

/** Each run of those characters becomes one space, and a layout of spaces stays. */
export function blanked(text: string): string {
  return text.replace(new RegExp(`${ACTIVE.source}+`, "gu"), " ");
}

/** For prose: each run of those characters and of white space becomes one space. */
export function oneLine(text: string): string {
  return text.replace(ACTIVE, " ").replace(/\s+/g, " ").trim();
}

/** Cuts a long text, never inside a character, and marks the cut. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, "")}…` : text;
}
