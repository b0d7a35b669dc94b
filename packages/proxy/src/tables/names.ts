/** The keywords that DuckDB will not take for a name. */
const RESERVED = new Set(
  `all analyse analyze and anti any array as asc asof asymmetric at authorization binary both by case
  cast check collate collation column columns concurrently constraint create cross default deferrable
  desc describe distinct do else end except false fetch for foreign freeze from full generated glob
  group having ilike in initially inner intersect into is isnull join lambda lateral leading left like
  limit map natural not notnull null offset on only or order outer overlaps pivot pivot_longer
  pivot_wider placing positional primary qualify references returning right select semi show similar
  some struct summarize symmetric table tablesample then to trailing true try_cast tuple union unique
  unpack unpivot using variadic verbose when where window with`.split(/\s+/),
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
  return `${/^\d/.test(stem) ? "t_" : ""}${stem}_${number}`;
}
