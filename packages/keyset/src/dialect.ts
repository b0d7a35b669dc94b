import { KeysetError } from "./error.js";
import type { Params } from "./options.js";

export type Row = Record<string, unknown>;

/** One column's part of a position, where it is not NULL. */
export type Value = string | number;

export type Operator = "=" | "<" | ">";

/** Binds a value, and returns its placeholder. Call it in the order of the statement's text. */
export type Bind = (value: unknown) => string;

export interface Statement {
  readonly sql: string;
  readonly params: Params;
}

/** How the values of one type leave the database and come back, without loss. */
export interface Codec {
  /** An expression that every driver decodes exactly. It is NULL where the column is. */
  render(column: string): string;
  parse(rendered: unknown): Value;
  /** An expression that equals the value. */
  literal(value: Value, bind: Bind): string;
  /** Replaces `column operator literal`. */
  compare?(column: string, operator: Operator, value: Value, bind: Bind): string;
  /** What to sort by in an outer select, where a subquery would change the column's order. */
  sortKey?(column: string): string;
  /** Rewrites the user's query, where the engine would otherwise compare this column wrongly. */
  readonly fence?: (sql: string) => string;
  /** Throws where the engine cannot be trusted to have ordered these two neighbours. */
  checkNeighbours?(a: unknown, b: unknown): void;
  /** Whether values that render differently may be equal, as under a collation. */
  readonly loose?: boolean;
  /** Whether the rest of a tie and the later values must be two statements, for each to seek. */
  readonly tiesApart?: boolean;
  /** Reads the driver's own value, which saves a hidden column, for as long as that is exact. */
  readonly direct?: {
    exact(value: unknown, isKey: boolean): boolean;
    parse(value: unknown): Value;
  };
}

export interface ColumnInfo {
  readonly name: string;
  /** Its name in a row, where the driver changes it. */
  readonly alias?: string | undefined;
  /** Only where that is certain. */
  readonly notNull?: boolean;
  /** Throws where the type cannot be paged. */
  codec(): Codec | Promise<Codec>;
  /** Whether the codec must be made anew for each read. */
  readonly volatile?: boolean;
  /** What stands for the column in every sort and comparison, if not the column itself. */
  readonly expression?: string | undefined;
  /** The collation that a `splitBy` text must be given. */
  readonly collation?: string | undefined;
  /** Whether `= value` would become a lookup that ignores the position, so a range is written. */
  readonly splitAsRange?: boolean;
}

/** Builds one statement around the user's query. */
export interface Builder {
  readonly bind: Bind;
  /** The user's query, as a table in FROM. */
  table(): string;
  finish(sql: string): Statement;
}

/** What the planner needs to know of an engine. It writes standard SQL for whatever is left out. */
export interface Dialect {
  readonly name: "postgres" | "mysql" | "sqlite";
  quote(identifier: string): string;
  /** Matches each comment, string and quoted name. */
  readonly tokens: RegExp;
  builder(query: Statement): Builder;
  /** Whether NULL sorts before every value, in ascending order. */
  readonly nullsLow: boolean;
  /** Whether an index can put NULLs at the other end, so that an order should always say so. */
  readonly indexesPlaceNulls?: boolean;
  /** The form of "after this position" that the engine seeks on. */
  readonly seeksOn: "row values" | "disjunctions" | "single ranges";
  isNull?(column: string): string;
  /** `isNull` where it is the range to seek, and not a tie before that. */
  seekNull?(column: string): string;
  /** The last tie before a range. */
  lastTie?(column: string, literal: string): string;
  /** The bound of a range that follows a tie. */
  boundAfterTie?(literal: string): string;
  /** A false condition, added by OR where every range holds the first column to one value. */
  unpin?(column: string, codec: Codec): string | undefined;
  /** Sorts by `term`, with the column's NULLs where the engine would not put them. */
  placeNulls?(column: string, term: string, first: boolean): string;
  /** What one statement may hold, where that is less than usual. */
  readonly limits?: {
    readonly keys: number;
    readonly branches: number;
    readonly unionTerms: number;
  };
  /** A condition that is true, but fails with `error` on a value that a driver would change unseen. */
  readonly directGuard?: { condition(column: string): string; readonly error: RegExp };
}

export interface Plan {
  /** Rows read, where the engine counts them, and otherwise what its plan shows. */
  readonly cost: number | "seeks" | "scans";
  readonly text: string;
}

export interface RawRows {
  /** As the rows' own fields should be named. */
  readonly names: readonly string[];
  readonly rows: readonly (readonly unknown[])[];
  /** What the driver would have made of each column's values, other than NULL. */
  readonly decoders?: readonly ((raw: unknown) => unknown)[];
}

export interface Engine {
  readonly dialect: Dialect;
  /** Gives arrays where the driver is faster or more exact so. It may stop the statement on the signal. */
  run(statement: Statement, signal?: AbortSignal): Promise<Row[] | RawRows>;
  /** Whether the driver may change a value unseen, so that positions need hidden columns. */
  readonly altersValues?: boolean;
  describe(query: Statement): Promise<ColumnInfo[]>;
  /** `bounded` says that the statement starts in the middle of the order. */
  explain(statement: Statement, bounded: boolean): Promise<Plan>;
}

/** The name of the user's query within our statements. */
export const QUERY = "keyset_query";

export const doubleQuote = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export function positional(params: Params): readonly unknown[] {
  if (Array.isArray(params)) return params;
  throw new KeysetError("invalid_options", "params must be an array on this engine.");
}
