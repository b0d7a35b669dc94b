import type { Copy } from "../engine/copy.js";
import { quoteName } from "../names.js";
import type { Snapshot } from "../table.js";
import { partsOf, sqlType, type ColumnType } from "../types/column-type.js";
import { MAX_DIGITS } from "../types/readings.js";

/** A table under the name by which a query calls it. */
export interface Source {
  readonly name: string;
  readonly table: Snapshot;
  readonly copy: Copy;
}

const MAX_ASSUMED = 200;
const SPARE_DECIMALS = 6;

/**
 * How one query sees the copies. Each method that changes this says whether it did, and then the
 * query is planned again.
 */
export class Views {
  /** Text that keeps its case. */
  readonly #exact = new Set<ColumnType>();
  /** Nothing says which columns an empty table has, so it has those that the query asks for. */
  readonly #assumed = new Set<string>();
  /** Columns of nothing but NULL that the query takes for times. */
  readonly #times = new Set<string>();
  #spareDecimals = 0;

  constructor(
    readonly sources: readonly Source[],
    private readonly withoutItem: boolean,
  ) {
    for (const { columns, caseMatters } of sources.map(({ copy }) => copy)) {
      for (const type of columns.flatMap((column) => [...partsOf(column.type)])) {
        if (type.kind === "text" && (type.identifier || caseMatters.has(type)))
          this.#exact.add(type);
      }
    }
  }

  assume(column: string): boolean {
    const { size } = this.#assumed;
    return size < MAX_ASSUMED && this.#assumed.add(column).size > size;
  }

  /** Makes a time of the first of these names that is a column of nothing but NULL. */
  takeForTime(names: readonly string[]): boolean {
    const empty = this.sources
      .flatMap((source) => this.#columns(source))
      .flatMap(({ name, type }) => (type.kind === "null" ? [name.toLowerCase()] : []));
    const name = names.find((each) => empty.includes(each));
    return name !== undefined && !this.#times.has(name) && Boolean(this.#times.add(name));
  }

  /** What is matched against an identifier is one too, or 'aB' would join both 'ab' and 'AB'. */
  keepCase(meetings: readonly (readonly ColumnType[])[]): boolean {
    const { size } = this.#exact;
    for (const types of meetings) {
      if (types.some((type) => this.#exact.has(type)))
        for (const type of types) this.#exact.add(type);
    }
    return this.#exact.size > size;
  }

  ignoresCase(type: ColumnType): boolean {
    return type.kind === "text" && !type.identifier && !this.#exact.has(type);
  }

  widenDecimals(): boolean {
    const before = this.#spareDecimals;
    return (this.#spareDecimals = SPARE_DECIMALS) > before;
  }

  /** The types of each view's columns, by the id of its copy. */
  types(): Map<string, ColumnType[]> {
    return new Map(
      this.sources.map((source) => [source.copy.id, this.#columns(source).map(({ type }) => type)]),
    );
  }

  definitions(): string {
    const statements = this.sources.map((source) => {
      const columns = this.#columns(source).map(
        ({ name, type }, at) => `${this.#expression(`c${at}`, name, type)} AS ${quoteName(name)}`,
      );
      return `CREATE OR REPLACE VIEW ${quoteName(source.name)} AS SELECT ${columns.join()} FROM copies.${source.copy.id}`;
    });
    return statements.join(";");
  }

  #columns({ table, copy }: Source): readonly { name: string; type: ColumnType }[] {
    if (table.rows > 0)
      return copy.columns.filter(({ type }) => !this.withoutItem || type.kind !== "item");
    const empty = [...this.#assumed].map((name) => ({
      name,
      type: { kind: "null", label: name, example: undefined } as const,
    }));
    return [...copy.columns, ...empty];
  }

  #expression(stored: string, name: string, type: ColumnType): string {
    if (type.kind === "null")
      return this.#times.has(name.toLowerCase()) ? "NULL::TIMESTAMPTZ" : "NULL";
    if (type.kind === "text") return this.#exact.has(type) ? stored : `${stored} COLLATE NOCASE`;
    const cast = type.kind === "list" || (type.kind === "number" && this.#spareDecimals > 0);
    // No type's name can hold a collation, but a value's type can.
    return cast ? `cast_to_type(${stored}, ${this.#sample(type)})` : stored;
  }

  #sample(type: ColumnType): string {
    if (type.kind === "list") return `[${this.#sample(type.element)}]`;
    if (type.kind === "struct") {
      return `struct_pack(${type.members.map((each) => `${quoteName(each.key)} := ${this.#sample(each.type)}`).join()})`;
    }
    if (type.kind === "text" && !this.#exact.has(type)) return "'' COLLATE NOCASE";
    if (type.kind !== "number" || type.sql !== "DECIMAL") return `NULL::${sqlType(type)}`;
    const spare = Math.min(this.#spareDecimals, MAX_DIGITS - type.width);
    return `NULL::DECIMAL(${type.width + spare}, ${type.scale + spare})`;
  }
}
