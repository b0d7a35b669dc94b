import { forRewriting } from "./exact-json.js";

const [QUOTE, BACKSLASH] = [34, 92];
const LONGEST_STRING = 200;
const LONGEST_OUTLINE = 4000;

/** The top level of a message that cannot be parsed, to learn whose it was. It keeps little. */
export class Outline {
  private readonly kept: number[] = [];
  private depth = 0;
  private escaped = false;
  /** How far into a string the scan is, or -1 outside one. */
  private inString = -1;

  add(bytes: Uint8Array): this {
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      if (this.inString >= 0) {
        this.inString = byte === QUOTE && !this.escaped ? -1 : this.inString + 1;
        this.escaped = byte === BACKSLASH && !this.escaped;
      } else if (byte === QUOTE) this.inString = 0;
      // With this bit set, a square bracket is a brace.
      else if ((byte | 32) === 123) this.depth++;
      else if ((byte | 32) === 125) this.depth--;
      const wanted = this.depth <= 1 && this.inString < LONGEST_STRING;
      if (wanted && this.kept.length < LONGEST_OUTLINE) this.kept.push(byte);
    }
    return this;
  }

  has(field: string): boolean {
    return new RegExp(`"${field}"\\s*:`).test(this.text());
  }

  id(): string | number | undefined {
    const found = /"id"\s*:\s*(?:(0|-?[1-9]\d*)\s*[,}]|"([^"\\]*)")/.exec(this.text());
    const [, digits, text] = found ?? [];
    return digits === undefined ? text : forRewriting(`[${digits}]`, [Number(digits)])[0];
  }

  private text(): string {
    return Buffer.from(this.kept).toString();
  }
}
