import type { Statement } from "../core/driver.js";

/** Adds a parameter and gives its placeholder. */
export type Bind = (value: unknown) => string;

/** Builds one statement. `?` placeholders count by position, so write it from left to right. */
export interface Writer {
  readonly bind: Bind;
  /** The user's query as the table `q`. */
  from(): string;
  finish(sql: string, shape: Pick<Statement, "withItems" | "hidden">): Statement;
}

export const cellName = (at: number): string => `keyset${at}`;

/** A select list of hidden cells, and their names. */
export function cells(expressions: readonly string[]): { list: string[]; hidden: string[] } {
  return {
    list: expressions.map((expression, at) => `${expression} as ${cellName(at)}`),
    hidden: expressions.map((_, at) => cellName(at)),
  };
}

/** One row of NULLs with the query's columns, without reading the query. */
export function blankRow(writer: Writer): string {
  return `(select 1 as one) as one left join (select * from ${writer.from()} limit 0) as q on 1 = 1`;
}
