const CHUNK_CHARACTERS = 512 * 1024;

export const linesIn = (chunk: Buffer): string[] => chunk.toString().slice(0, -1).split("\n");

/** JSON lines in UTF-8 chunks, outside the JavaScript heap. A chunk never changes once made. */
export class Lines {
  readonly #chunks: Buffer[] = [];
  #waiting: string[] = [];
  #characters = 0;

  add(json: string): void {
    this.#waiting.push(json);
    this.#characters += json.length;
    if (this.#characters >= CHUNK_CHARACTERS) this.#seal();
  }

  /** All the lines so far. Each chunk ends with a line feed. */
  chunks(): Buffer[] {
    this.#seal();
    return [...this.#chunks];
  }

  *items(): Generator {
    for (const chunk of this.chunks()) {
      for (const line of linesIn(chunk)) yield JSON.parse(line);
    }
  }

  #seal(): void {
    if (this.#waiting.length === 0) return;
    this.#chunks.push(Buffer.from([...this.#waiting, ""].join("\n")));
    this.#waiting = [];
    this.#characters = 0;
  }
}
