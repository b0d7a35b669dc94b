import { keyHead, type IsHead, type Spot } from "./heads.js";
import {
  isBlank,
  isNote,
  isPagingKey,
  isSignal,
  isTitle,
  keyLine,
  saysNothing,
} from "./line-kinds.js";
import { saidIn } from "./sentences.js";

/** Where plain lines start, or fields that do not repeat. */
export type PlainStart = { readonly at: number } & (
  { readonly kind: "lines" } | { readonly kind: "records"; readonly isHead: IsHead }
);

const MOST_TITLES = 4;

/** Takes in the lines above a list. Some of them are the list, if nothing more telling follows. */
export class Header {
  /** Lines of a few words, which may be titles or rows. */
  private titles = 0;
  /** Lines that stand where the first row was due, and say nothing of paging. */
  private readonly early = { notes: 0, others: 0 };
  private start: PlainStart | undefined;
  /** A first line that stands apart is a row only if no other follows. */
  private title: PlainStart | undefined;
  /** "Found keys:" is followed by the rows, whatever they look like. */
  private introduced = false;
  /** After "Found 3", three `Key: value` lines are three rows. */
  private count = 0;
  private before = "";

  constructor(private readonly ofLines: boolean) {}

  get plain(): PlainStart | undefined {
    return this.start ?? this.title;
  }

  /** Whether a row may have been taken for a part of the header, above a list of this kind. */
  mayHoldRows(kind: string): boolean {
    const { notes, others } = this.early;
    if (kind === "lines") return notes > 0;
    const raw = /records|markdown|tsv/.test(kind);
    return others > 0 || (raw && this.start !== undefined) || (this.titles > 1 && kind !== "csv");
  }

  /** False for a line that can only be a row. */
  takes(spot: Spot, at: number): boolean {
    const { line } = spot;
    const [note, field] = [this.isNote(line), keyLine(line)];
    if (field && !isPagingKey(field.key) && !isSignal(line)) this.seeField(spot, at);
    if (this.introduced) this.start ??= { kind: "lines", at };
    if (this.introduced || this.count > 0) this.seeEarly(line, note);
    if (!note && (!field || line.startsWith(" ")) && !this.takesTitle(spot, at)) return false;
    this.remember(line, note);
    return true;
  }

  private remember(line: string, note: boolean): void {
    if (saysNothing(line)) this.title = undefined;
    const { shown, found } = note ? saidIn(line) : {};
    this.count ||= shown ?? found ?? 0;
    this.introduced ||= /^[^#*].*:$/.test(line);
    this.before = line;
  }

  /** A link that a bold label announced is a note too. */
  private isNote(line: string): boolean {
    return isNote(line) || (this.before.endsWith("**:") && line.startsWith("http"));
  }

  private seeEarly(line: string, note: boolean): void {
    if (!note) this.early.others++;
    else if (!this.start && !isSignal(line) && !isPagingKey(keyLine(line)?.key ?? ""))
      this.early.notes++;
  }

  private seeField(spot: Spot, at: number): void {
    const isHead = keyHead(spot)?.isHead;
    if (this.count > 1 || (this.ofLines && isHead)) this.start ??= { kind: "lines", at };
    else if (isHead) this.start ??= { kind: "records", at, isHead };
  }

  private takesTitle({ line, next: [under = ""] }: Spot, at: number): boolean {
    const may = !this.introduced && isTitle(line) && ++this.titles <= MOST_TITLES;
    const apart = isBlank(under) || isSignal(under) || saysNothing(under);
    if (may && apart && this.titles === 1 && this.count === 0) this.title = { kind: "lines", at };
    else this.start ??= { kind: "lines", at };
    return may;
  }
}
