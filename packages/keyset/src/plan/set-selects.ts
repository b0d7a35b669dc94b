import type { ItemKey } from "@mcp-pagination/contract";
import { QUERY, type Bind, type Statement, type Value } from "../dialect.js";
import {
  hiddenName,
  isDirect,
  orderBy,
  rendered,
  selectList,
  where,
  type Select,
  type Target,
} from "./page-select.js";
import { compare } from "./predicates.js";
import type { Column } from "./shape.js";
import { splitTerms } from "./split.js";

/** A select over the whole set, with the `splitBy` filter as a plain IN. */
function overSet(
  target: Target,
  list: string,
  tail: string,
  term?: (bind: Bind) => string,
): Statement {
  const { dialect, shape, params, splitValues } = target;
  const builder = dialect.builder({ sql: shape.sql, params });
  const from = builder.table();
  const terms = shape.split
    ? splitTerms(shape.split, { values: splitValues, except: [] }, builder.bind)
    : [];
  if (term) terms.push(term(builder.bind));
  return builder.finish(`select ${list} from ${from}${where(terms)}${tail}`);
}

function keyed(
  target: Target,
  withItems: boolean,
  tail: string,
  term?: (bind: Bind) => string,
): Select {
  const { shape } = target;
  const hidden = rendered(shape, shape.keys);
  const keysAlone = shape.keys.filter((key) => isDirect(shape, key)).map(({ sql }) => sql);
  const list = selectList(withItems ? [`${QUERY}.*`] : keysAlone, hidden);
  return { ...overSet(target, list, tail, term), hidden: hidden.map((_, at) => hiddenName(at)) };
}

export function wholeSelect(target: Target, withItems: boolean, limit: number): Select {
  return keyed(
    target,
    withItems,
    ` order by ${orderBy(target.dialect, target.shape.columns)} limit ${limit}`,
  );
}

function hasKey(columns: readonly Column[], keys: readonly ItemKey[], bind: Bind): string {
  const [only] = columns;
  if (only && columns.length === 1 && !only.codec.compare) {
    return `${only.sql} in (${keys.map(([value]) => only.codec.literal(value as Value, bind)).join(", ")})`;
  }
  const equals = (key: ItemKey): string =>
    columns.map((column, at) => compare(column, "=", key[at] as Value, bind)).join(" and ");
  return `(${keys.map(equals).join(" or ")})`;
}

export function lookupSelect(target: Target, keys: readonly ItemKey[]): Select {
  return keyed(target, true, "", (bind) => hasKey(target.shape.keys, keys, bind));
}

export function countSelect(target: Target): Select {
  return { ...overSet(target, selectList([], ["count(*)"]), ""), hidden: [hiddenName(0)] };
}

/** The row at an offset, with all of its sort values. */
export function sampleSelect(target: Target, offset: number): Select {
  const { dialect, shape } = target;
  const tail = ` order by ${orderBy(dialect, shape.columns)} limit 1 offset ${offset}`;
  return keyed({ ...target, shape: { ...shape, keys: shape.columns } }, true, tail);
}
