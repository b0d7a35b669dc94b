import { sql, type Sql } from "../database/sql.js";

/** One spelling for all cases of a letter. "ß" has no single capital, and stays. */
function small(letter: string): string {
  const there = letter.toUpperCase().toLowerCase();
  return there.length === letter.length ? there : letter;
}

/**
 * A column and a text, spelt so that comparing them exactly ignores letter case. The engines' own
 * `lower` and `like` disagree beyond ASCII, and `like` has wildcards; `replace` is the same in all.
 */
export function inOneCase(column: Sql, given: string): [column: Sql, text: string] {
  const typed = Array.from(given.normalize("NFC"));
  const spellings = new Map<string, string>();
  for (const letter of typed) {
    const one = small(letter);
    const cases = [letter, one, one.toUpperCase(), one === "σ" ? "ς" : one];
    for (const other of cases.filter(({ length }) => length === one.length)) {
      // An accent may also be stored as a mark of its own.
      spellings.set(other, one).set(other.normalize("NFD"), one);
    }
  }
  const changes = [...spellings].filter(([from, to]) => from !== to);
  return [
    changes.reduce((text, [from, to]) => sql`replace(${text}, ${from}, ${to})`, column),
    typed.map(small).join(""),
  ];
}
