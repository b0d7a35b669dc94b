import type { ItemKey } from "@mcp-pagination/contract";
import type { Row } from "../dialect.js";
import { countSelect, type Select, type Target } from "../plan/statements.js";
import type { KeyedRows } from "../source.js";
import { fetchRows, valuesOf } from "./fetch-rows.js";
import { run, type ReadContext } from "./run.js";

export async function countRows(context: ReadContext): Promise<number> {
  const select = countSelect(context);
  const rows = await run(context, select, false);
  return Number(rows.column(select.hidden[0] as string)(0));
}

export async function readKeyed(
  context: ReadContext,
  build: (target: Target) => Select,
  withItems: boolean,
): Promise<KeyedRows<Row>> {
  const found = await fetchRows(context, context.shape.keys, build, withItems);
  return { keys: valuesOf(found) as ItemKey[], items: found.items };
}
