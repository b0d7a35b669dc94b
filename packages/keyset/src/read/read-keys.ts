import type { ItemKey, Position } from "@mcp-pagination/contract";
import type { Row } from "../dialect.js";
import type { Select, Target } from "../plan/page-select.js";
import { countSelect } from "../plan/set-selects.js";
import type { KeyedRows } from "../reader.js";
import { fetchRows, valueAt, type Fetched } from "./fetch-rows.js";
import { run, type ReadContext } from "./run.js";

export async function countRows(context: ReadContext): Promise<number> {
  const select = countSelect(context);
  const rows = await run(context, select, false);
  return Number(rows.column(select.hidden[0] as string)(0));
}

/** Each row's exact values. */
export function valuesOf({ length, cells }: Pick<Fetched, "length" | "cells">): Position[] {
  const only = cells.length === 1 ? cells[0] : undefined;
  const values: Position[] = [];
  for (let row = 0; row < length; row++) {
    values.push(only ? [valueAt(only, row)] : cells.map((column) => valueAt(column, row)));
  }
  return values;
}

export async function readKeyed(
  context: ReadContext,
  build: (target: Target) => Select,
  withItems: boolean,
): Promise<KeyedRows<Row>> {
  const found = await fetchRows(context, context.shape.keys, build, withItems);
  return { keys: valuesOf(found) as ItemKey[], items: found.items };
}
