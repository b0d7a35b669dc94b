import { quoteName } from "../names.js";
import type { DecimalMark, Spelling } from "./amounts.js";
import type { DayOrder } from "./instants.js";

export interface NumberType {
  readonly kind: "number";
  /** BIGINT, HUGEINT, DECIMAL or DOUBLE. */
  readonly sql: string;
  readonly width: number;
  readonly scale: number;
  readonly mark: DecimalMark;
  /** Present where all came as text, and so go back as text. */
  readonly spelling: Spelling | undefined;
}

export interface TimeType {
  readonly kind: "time";
  readonly sql: "DATE" | "TIMESTAMPTZ";
  readonly order: DayOrder;
  /** Whether any is not a midnight. */
  readonly timesOfDay: boolean;
  /** The fewest decimals of a second that any had. */
  readonly decimals: number;
  /** The digits that the engine has no room for, by microsecond. */
  readonly nanoseconds: ReadonlyMap<string, string> | undefined;
}

export interface TextType {
  readonly kind: "text";
  readonly identifier: boolean;
  /** A value that looks like a number or a date, and one that kept the column from being such. */
  readonly figure: string | undefined;
  readonly odd: string | undefined;
  /** Whether the order of its text would mislead: "9.50" is above "100.00". */
  readonly unordered: boolean;
  /** Whether most end in a number whose digits would sort wrongly: "PROJ-9" and "PROJ-10". */
  readonly numbered: boolean;
  /** The pattern of all its values, where that keeps figures in order: "00:00". */
  readonly pattern: string | undefined;
  readonly blanks: boolean;
}

export type ScalarType = NumberType | TimeType | TextType | { readonly kind: "boolean" | "null" };

export interface Member {
  readonly key: string;
  /** The key as each item spelt it: `Status`, `status`. */
  readonly spellings: readonly string[];
  readonly type: ColumnType;
  /** Whether any item held a null here, rather than leave the key out. */
  readonly nullable: boolean;
}

type Form =
  | ScalarType
  | { readonly kind: "list"; readonly element: ColumnType }
  | { readonly kind: "struct"; readonly members: readonly Member[] }
  /** Values of several forms. `inner` is what is known of its parts. */
  | { readonly kind: "json"; readonly inner: readonly Member[] }
  /** The column `_json`. */
  | { readonly kind: "item"; readonly inner: readonly Member[] };

/** The type of a column, or of a part of one. `label` is what a message calls it. */
export type ColumnType = Form & { readonly label: string; readonly example: unknown };

/** With `brief`, as a description shows it. */
export function sqlType(type: ColumnType, brief = false): string {
  switch (type.kind) {
    case "number":
      return type.sql === "DECIMAL" && !brief ? `DECIMAL(${type.width},${type.scale})` : type.sql;
    case "time":
      return type.sql;
    case "list":
      return `${sqlType(type.element, brief)}[]`;
    case "struct": {
      const members = type.members.map(
        (member) => `${brief ? member.key : quoteName(member.key)} ${sqlType(member.type, brief)}`,
      );
      return `STRUCT(${members.join(", ")})`;
    }
    case "null":
      return brief ? "NULL" : '"NULL"';
    case "text":
    case "item":
      return "VARCHAR";
    case "boolean":
    case "json":
      return type.kind.toUpperCase();
  }
}

/** The type, and those of its elements and members. */
export function* partsOf(type: ColumnType): Generator<ColumnType> {
  yield type;
  if (type.kind === "list") yield* partsOf(type.element);
  if (type.kind === "struct") for (const member of type.members) yield* partsOf(member.type);
}

/** What a list holds, however deep. Any other type is its own. */
export const elementOf = (type: ColumnType): ColumnType =>
  type.kind === "list" ? elementOf(type.element) : type;
