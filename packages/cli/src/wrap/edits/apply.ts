import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@mcp-pagination/lib";
import type { Change, Entry, Pair, Span, Syntax } from "./layout.js";
import { setAside } from "./set-aside.js";
import { applyEdits, edit, editList, gapBefore, insertion, removal, type Edit } from "./spans.js";

type Path = readonly string[];

/** New keys follow the one that names the program. */
const PROGRAM_KEYS = ["command", "path"];

/** One place in which a key is written. TOML repeats `env` in `env.A = …` and `env.B = …`. */
interface Mention {
  readonly pair: Pair;
  readonly key: Span;
}

interface Document {
  readonly text: string;
  readonly syntax: Syntax;
  readonly undoing: boolean;
  mentionsOf(path: Path): Mention[];
}

function mentionsIn(pairs: readonly Pair[]): Document["mentionsOf"] {
  const mentions = new Map<string, Mention[]>();
  for (const pair of pairs) {
    for (const [at, key] of pair.keys.entries()) {
      const id = JSON.stringify(pair.path.slice(0, pair.path.length - pair.keys.length + at + 1));
      if (!mentions.has(id)) mentions.set(id, []);
      mentions.get(id)?.push({ pair, key });
    }
  }
  return (path) => mentions.get(JSON.stringify(path)) ?? [];
}

/** The edits that turn one entry into another. */
class EntryEditor {
  readonly edits: Edit[] = [];
  /** A string that moves keeps its quotes and escapes, such as TOML's 'C:\bin\node'. */
  private readonly spellings = new Map<unknown, string>();

  constructor(
    private readonly document: Document,
    private readonly change: Change,
  ) {
    const paths = Object.entries(change.value).flatMap(([key, inner]) => [
      [key],
      ...Object.keys(isRecord(inner) ? inner : {}).map((name) => [key, name]),
    ]);
    for (const path of paths) {
      const value = this.pairAt(path)?.value;
      for (const { scalar, start, end } of value?.items ?? (value ? [value] : [])) {
        if (!this.spellings.has(scalar))
          this.spellings.set(scalar, document.text.slice(start, end));
      }
    }
    this.editTable([], change.value, change.after);
  }

  private mentionsOf(path: Path): Mention[] {
    return this.document.mentionsOf([...this.change.path, ...path]);
  }

  private pairAt(path: Path): Pair | undefined {
    return this.mentionsOf(path).find(({ pair, key }) => pair.keys.at(-1) === key)?.pair;
  }

  /** A table is spread over lines where `gap` has a line break, and `step` is one more indent. */
  private spell(value: unknown, gap = " ", step = ""): string {
    // The spaces inside the brackets mark a list as added, so that an undo takes it out again.
    if (Array.isArray(value)) return `[ ${value.map((item) => this.spell(item)).join(", ")} ]`;
    if (!isRecord(value)) return this.spellings.get(value) ?? JSON.stringify(value);
    const pairs = Object.keys(value).map((key) => gap + step + this.spellPair(value, key));
    return `{${pairs.join(",")}${gap}}`;
  }

  private spellPair(table: Entry, key: string, gap?: string, step?: string): string {
    const { syntax } = this.document;
    return syntax.key(key) + syntax.assign + this.spell(table[key], gap, step);
  }

  private editTable(path: Path, before: Entry, after: Entry): void {
    const { text, syntax } = this.document;
    /** For each key that stays, what it was called. */
    const kept = new Map<string, string>();
    const gone: string[] = [];
    for (const old of Object.keys(before)) {
      const here = [...path, old];
      const name =
        this.change.renames?.find(({ from }) => isDeepStrictEqual(from, here))?.to ?? old;
      if (!Object.hasOwn(after, name) || this.wasAdded(here, after[name])) {
        gone.push(old);
        continue;
      }
      kept.set(name, old);
      for (const { start, end } of name === old
        ? []
        : this.mentionsOf(here).map(({ key }) => key)) {
        this.edits.push(edit(start, end, syntax.key(name, text.slice(start, end))));
      }
      this.editValue(here, before[old], after[name]);
    }
    const added = Object.keys(after).filter((key) => !kept.has(key) && !gone.includes(key));
    const program = [...kept].find((names) => names.some((name) => PROGRAM_KEYS.includes(name)));
    if (added.length > 0) this.add(path, after, added, (program ?? [...kept][0])?.[1]);
    this.remove(gone.flatMap((key) => this.mentionsOf([...path, key]).map(({ pair }) => pair)));
  }

  private wasAdded(path: Path, wanted: unknown): boolean {
    const start = this.pairAt(path)?.value?.start;
    const { text, undoing } = this.document;
    const emptied = undoing && isDeepStrictEqual(wanted, []) && start !== undefined;
    return emptied && /^\[ ["']/.test(text.slice(start, start + 3));
  }

  private editValue(path: Path, before: unknown, after: unknown): void {
    if (isDeepStrictEqual(before, after)) return;
    if (isRecord(before) && isRecord(after)) {
      this.editTable(path, before, after);
      return;
    }
    const value = this.pairAt(path)?.value;
    if (!value) return;
    this.edits.push(
      value.items && Array.isArray(after)
        ? editList(this.document.text, value, after, (item) => this.spell(item))
        : edit(value.start, value.end, this.spell(after)),
    );
  }

  private add(path: Path, table: Entry, keys: string[], following: string | undefined): void {
    const { text } = this.document;
    const anchor = following === undefined ? undefined : this.pairAt([...path, following]);
    if (!anchor) {
      const inside = (this.pairAt(path)?.value?.start ?? 0) + 1;
      const pairs = keys.map((key) => this.spellPair(table, key));
      this.edits.push(edit(inside, inside, pairs.join(", ")));
      return;
    }
    const gap = anchor.siblings ? gapBefore(text, anchor) : " ";
    const indent = /\n(.*)/.exec(gap)?.[1] ?? "";
    const step = indent.slice(0, indent.length / anchor.path.length);
    const pairs = keys.map((key) => this.spellPair(table, key, gap, step));
    this.edits.push(insertion(text, anchor, pairs));
  }

  private remove(pairs: Pair[]): void {
    const { text, undoing } = this.document;
    const gone = new Set(pairs);
    for (const pair of pairs) {
      this.edits.push(
        ...(undoing ? removal(text, pair, gone) : [setAside(text, pair, this.change)]),
      );
    }
  }
}

/** The text with each of these entries changed, and all else as it was. */
export function applyChanges(
  text: string,
  syntax: Syntax,
  changes: readonly Change[],
  undoing: boolean,
): string {
  const document = { text, syntax, undoing, mentionsOf: mentionsIn(syntax.pairsIn(text)) };
  return applyEdits(
    text,
    changes.flatMap((change) => new EntryEditor(document, change).edits),
  );
}
