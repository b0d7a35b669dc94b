import { chunks } from "../chunks.js";
import type { Bind, Dialect } from "../dialect.js";
import type { SplitValue } from "../options.js";
import type { SplitColumn } from "./shape.js";

/** One select of a union: the rows with these values, but for those that another select has. */
export interface Branch {
  readonly values: readonly SplitValue[];
  readonly except: readonly SplitValue[];
}

/** Past this, planning the union costs more than it saves, and a plain IN is used. */
const MAX_BRANCHES = 100;

const collator = new Intl.Collator("und", {
  sensitivity: "base",
  ignorePunctuation: true,
  numeric: true,
});

/** Errs towards yes: the database has the last word, through `except`. */
const mayBeEqual = (a: SplitValue, b: SplitValue): boolean =>
  a !== null &&
  b !== null &&
  (Number(a) === Number(b) || collator.compare(String(a), String(b)) === 0);

export function branchesOf({ limits }: Dialect, given: readonly SplitValue[]): Branch[] {
  const values = [...new Set(given)];
  if (values.length === 0 || values.length > (limits?.branches ?? MAX_BRANCHES))
    return [{ values, except: [] }];
  return values.map((value, at) => ({
    values: [value],
    except: values.slice(0, at).filter((earlier) => mayBeEqual(earlier, value)),
  }));
}

/** Joins selects, in nested groups where a union may have only so many. */
export function unionAll(dialect: Dialect, selects: readonly string[]): string {
  const groups = chunks(selects, dialect.limits?.unionTerms ?? MAX_BRANCHES).map((group) =>
    group.map((sql, at) => `select * from (${sql}) as branch${at}`).join(" union all "),
  );
  return groups.length > 1 ? unionAll(dialect, groups) : groups.join("");
}

const splitLiteral = ({ collation }: SplitColumn, value: SplitValue, bind: Bind): string =>
  collation && typeof value === "string" ? `${bind(value)} collate ${collation}` : bind(value);

function among(split: SplitColumn, values: readonly SplitValue[], bind: Bind): string {
  const given = values.filter((value) => value !== null);
  const literals = given.map((value) => splitLiteral(split, value, bind));
  const terms = [
    ...(given.length > 0 ? [`${split.sql} in (${literals.join(", ")})`] : []),
    ...(given.length < values.length ? [`${split.sql} is null`] : []),
  ];
  return `(${terms.join(" or ") || "1 = 0"})`;
}

function asRange(split: SplitColumn, value: SplitValue, bind: Bind): string {
  const bound = (): string => splitLiteral(split, value, bind);
  return `${split.sql} >= ${bound()} and ${split.sql} <= ${bound()}`;
}

export function splitTerms(
  split: SplitColumn,
  branch: Branch,
  bind: Bind,
  ranged = false,
): string[] {
  const { values, except } = branch;
  const term = ranged ? asRange(split, values[0] ?? null, bind) : among(split, values, bind);
  return except.length > 0 ? [term, `not ${among(split, except, bind)}`] : [term];
}
