import { randomBytes } from "node:crypto";
import type { Memory } from "../tables/index.js";
import { Mistake } from "../tools/mistake.js";
import { findLines } from "./find-lines.js";
import { pieceEnds, type Room } from "./pieces.js";
import { isForModel } from "./tool-result.js";

export interface Piece {
  readonly note: string;
  readonly continuation?: string | undefined;
  readonly text: string;
  readonly annotations?: unknown;
}

interface Origin {
  /** Those of the block that was cut. They say whom each piece is for. */
  readonly annotations?: unknown;
  /** For a list of matching lines: the id of the text that was searched. */
  readonly searched?: string | undefined;
}

interface CutText extends Origin {
  readonly id: string;
  readonly text: string;
  readonly ends: readonly number[];
}

const keyOf = (id: string): string => `result:${id}`;

/** Long texts, kept so that they can be read piece by piece. A continuation can be used again. */
export class CutTexts {
  /** So that a continuation from before a restart finds nothing, and not another text. */
  private readonly run = randomBytes(2).toString("hex");
  private kept = 0;

  constructor(
    private readonly memory: Memory,
    private readonly room: () => Room,
    /** What `read_more` is called. */
    private readonly reader: () => string,
  ) {}

  /** The first piece of a text. The rest is kept. */
  cut(text: string, origin: Origin = {}): Piece {
    const { annotations } = origin;
    const ends = pieceEnds(text, this.room());
    if (ends.length === 1) return { note: "", text, annotations };
    const kept = this.keep(text, ends, origin);
    if (kept) return this.piece(kept, 1);
    const note = `Only piece 1 of ${ends.length}: the rest is LOST, since it does not fit the proxy's memory (--memory-mb). Ask the tool for less.`;
    return { note, text: text.slice(0, ends[0]), annotations };
  }

  /** Keeps a text of which nothing is shown, and gives the continuation for its start. */
  shelve(text: string): string | undefined {
    const kept = this.keep(text, pieceEnds(text, this.room()));
    return kept && `${kept.id}.1`;
  }

  /** Whether the text that `shelve` kept is still here. */
  has(continuation: string): boolean {
    return this.memory.get(keyOf(continuation.replace(/\.\d+$/, ""))) !== undefined;
  }

  read(continuation: string): Piece {
    return this.piece(...this.open(continuation));
  }

  find(continuation: string, wanted: string): Piece {
    const [given] = this.open(continuation);
    const [whole] = given.searched === undefined ? [given] : this.open(`${given.searched}.1`);
    // The number of matches would tell the model what the text holds.
    if (!isForModel(whole)) throw new Mistake("That text is for the user, so it is not searched.");
    const longest = Math.max(this.room().bytes / 2, 2000);
    const { text, matches, lines, shortened } = findLines(whole.text, wanted, longest);
    const piece = this.cut(text, { annotations: whole.annotations, searched: whole.id });
    const note = [
      `${matches} of ${lines} lines match, in the whole result.`,
      shortened && "Of a very long line, only the text around each match is shown.",
      piece.note,
    ];
    return { ...piece, note: note.filter(Boolean).join(" ") };
  }

  private keep(text: string, ends: number[], origin?: Origin): CutText | undefined {
    const kept = { id: `${this.run}r${++this.kept}`, text, ends, ...origin };
    // One character past Latin-1 makes every character of a string take two bytes.
    const bytes = text.length * (/[^\0-\xff]/.test(text) ? 2 : 1) + ends.length * 8;
    return this.memory.keep(keyOf(kept.id), kept, bytes) ? kept : undefined;
  }

  private open(continuation: string): [CutText, number] {
    const [, id = "", number] = /^(\w+)\.([1-9]\d*)$/.exec(continuation.trim()) ?? [];
    const kept = this.memory.get<CutText>(keyOf(id));
    if (kept && Number(number) <= kept.ends.length) return [kept, Number(number)];
    throw new Mistake(
      this.memory.evicted(keyOf(id))
        ? "That result has gone: it was dropped to free memory (--memory-mb). Call the tool again."
        : "That is not the continuation of a cut result. Copy it from the result's first block, or call the tool again. A tool's own next page comes from that tool.",
    );
  }

  private piece({ id, text, ends, annotations }: CutText, number: number): Piece {
    const piece = { text: text.slice(ends[number - 2] ?? 0, ends[number - 1]), annotations };
    const place = `Piece ${number} of ${ends.length}`;
    if (number === ends.length) return { note: `${place}, the last.`, ...piece };
    const note = `${place}: not the whole result. Call ${this.reader()} with this continuation for the next piece, or add "find" to search all the pieces at once.`;
    return { note, continuation: `${id}.${number + 1}`, ...piece };
  }
}
