/** The keywords that SQLite will not take for a name, and the words that it reads as values. */
const RESERVED = new Set(
  `add all alter and as autoincrement between case cast check collate commit constraint create
  current_date current_time current_timestamp default deferrable delete distinct drop else escape
  except exists foreign from group having in index insert intersect into is isnull join limit not
  nothing notnull null on or order primary raise references returning select set table then to
  transaction union unique update using values when where`.split(/\s+/),
);

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** A name as a query must spell it. */
export function spell(name: string): string {
  return /^[a-z_]\w*$/i.test(name) && !RESERVED.has(name.toLowerCase()) ? name : quoteName(name);
}

/** The name itself, or else with `_2`, `_3`… It is added to `taken`. SQL ignores letter case. */
export function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${wanted}_${n}`;
  taken.add(name.toLowerCase());
  return name;
}

/** A bare identifier. The number keeps it apart from keywords, from `items` and from other tables. */
export function tableName(tool: string, number: number): string {
  const stem = (tool.toLowerCase().match(/[a-z\d]+/g) ?? ["rows"]).join("_").slice(0, 40);
  return `${/^(\d|sqlite|pragma)/.test(stem) ? "t_" : ""}${stem}_${number}`;
}
