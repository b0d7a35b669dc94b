const NUMBERED = /^(.{0,40}\D)(\d+)$/s;
const MOST_PREFIXES = 100;

/** Notices text such as "PROJ-9" beside "PROJ-10". */
export class Numbering {
  #count = 0;
  /** How many digits follow each prefix. It is dropped once one has had two lengths. */
  #digits: Map<string, number> | undefined = new Map();

  see(text: string): void {
    const [, prefix, digits] = (text.length <= 60 && NUMBERED.exec(text)) || [];
    if (prefix === undefined || digits === undefined) return;
    this.#count++;
    const known = this.#digits?.get(prefix) ?? digits.length;
    if (known !== digits.length) this.#digits = undefined;
    else if (this.#digits && this.#digits.size < MOST_PREFIXES) this.#digits.set(prefix, known);
  }

  misleadsAmong(values: number): boolean {
    return this.#digits === undefined && this.#count * 2 >= values;
  }
}
