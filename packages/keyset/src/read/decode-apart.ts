import type { Row } from "../dialect.js";
import { invalidOptions } from "../error.js";

/** Lets a query builder's hooks see the user's columns alone, so that none can change a position. */
export async function decodeApart(
  rows: readonly Row[],
  extra: readonly string[],
  hook: string,
  decode: (rows: Row[]) => Row[] | Promise<Row[]>,
): Promise<Row[]> {
  const own = Object.keys(rows[0] ?? {}).filter((name) => !extra.includes(name));
  const pick = (names: readonly string[], at: number): Row =>
    Object.fromEntries(names.map((name) => [name, rows[at]?.[name]]));
  const decoded = await decode(rows.map((_, at) => pick(own, at)));
  if (decoded.length !== rows.length) {
    throw invalidOptions(`${hook} adds or drops rows. Filter in the query instead.`);
  }
  return decoded.map((row, at) => ({ ...row, ...pick(extra, at) }));
}
