const ACTIVE = /[^\P{Cc}\n]|\p{Bidi_Control}/gu;

/** Escapes what a terminal would obey. The escapes are JSON's, so JSON stays valid. */
export function inert(text: string): string {
  return text.replace(ACTIVE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Writes a line to stderr, which is for people. stdout is for data. */
export function say(text: string): void {
  console.error(inert(text));
}
