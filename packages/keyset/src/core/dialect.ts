import type { Position } from "@mcp-pagination/contract";
import type { Plan } from "../plan/plan.js";
import type { Bind, Writer } from "../plan/writer.js";
import type { Session, Statement } from "./driver.js";
import type { KeysetDatabase, SplitBy } from "./options.js";

export type Part = string | number;
export type Operator = "<" | "=" | ">";

/** Carries the values of one column out of the database and back without loss. NULL never reaches it. */
export interface Codec {
  /** SQL for a cell that no driver setting or session variable can change. */
  render(column: string): string;
  /** A cell as a part of a position. Users store these: never change a spelling. */
  part(cell: unknown): Part;
  /** SQL that gives the value back. */
  operand(part: Part, bind: Bind): string;
  /** Whether two cells prove that their values differ. `a` and `A` do not, nor `1.0` and `1.00`. */
  apart(a: unknown, b: unknown): boolean;
  /** Replaces `column operator operand` where that would be wrong. */
  compare?(column: string, operator: Operator, part: Part, bind: Bind): string;
  /** Throws where the engine may have sorted two neighbours wrongly. */
  checkOrder?(a: unknown, b: unknown): void;
  /** What to sort by after a UNION, where the column itself has lost its order. */
  resort?(cell: string): string;
  /** Reads the driver's own value in place of a rendered cell, where `exact` allows. */
  readonly direct?: Pick<Codec, "part" | "apart"> & { exact(value: unknown): boolean };
}

/** A column as the user calls it, and as SQL does. */
export interface Named {
  readonly name: string;
  readonly column: string;
}

export interface PageRequest {
  readonly after: Position | undefined;
  readonly limit: number;
  readonly split: SplitBy["values"] | undefined;
  /** Whether the sort values are selected as hidden cells. */
  readonly rendered: boolean;
  /** Whether a last hidden cell ranks the rows, so that the database itself says which are tied. */
  readonly ranked: boolean;
  /** Whether to allow for split values that the database takes as equal. */
  readonly overlapping: boolean;
}

export interface Inspection {
  readonly plan: string;
  /** Rows read, where the engine counts them. Otherwise whether its plan scans or sorts. */
  readonly cost: number | "seeks" | "scans";
}

export interface Dialect {
  readonly engine: KeysetDatabase["engine"];
  /** Whether NULL sorts after every value in ascending order. */
  readonly nullsHigh: boolean;
  /** Matches a comment, a string or a quoted name. */
  readonly opaque: RegExp;
  quote(name: string): string;
  writer(sql: string, params: Session["params"]): Writer;
  /** Checks that the query has these columns, and chooses a codec for each of `sorted`. */
  describe(
    session: Session,
    sql: string,
    sorted: readonly Named[],
    others: readonly Named[],
  ): Promise<Codec[]>;
  page(plan: Plan, session: Session, request: PageRequest): Statement;
  inspect(plan: Plan, session: Session, request: PageRequest): Promise<Inspection>;
}
