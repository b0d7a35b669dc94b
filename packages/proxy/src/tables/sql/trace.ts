import { LastingError } from "../table-error.js";
import type { ColumnType } from "../types/column-type.js";
import { changed, COMPUTED, lineageOf, merged, resultOf, type Lineage } from "./lineage.js";
import { nameOf, type Expression, type Operator, type Order } from "./plan.js";
import { ONLY_TABLES, TABLE_FUNCTIONS } from "./syntax.js";

export interface Operand {
  readonly expression: Expression;
  readonly lineage: Lineage;
}

/** A function or operator with its operands. A join's condition counts as its comparison. */
export interface Use {
  readonly expression: Expression;
  readonly operands: readonly Operand[];
}

/** What a query does with the columns of the tables. */
export interface Trace {
  /** The copies that it reads. */
  readonly read: ReadonlySet<string>;
  readonly uses: readonly Use[];
  readonly sorted: readonly Lineage[];
  /** Those of them that do not just break a tie. */
  readonly sortedFirst: readonly Lineage[];
  /** What UNION, INTERSECT and EXCEPT put into one column. */
  readonly pooled: readonly Lineage[];
  readonly result: readonly Lineage[];
}

type Columns = readonly Lineage[];
type Resolve = (reference: Expression) => Lineage;

const kept = (columns: Columns, map: readonly number[] | undefined): Columns =>
  map?.map((at) => columns[at] ?? COMPUTED) ?? columns;

class Tracer {
  readonly read = new Set<string>();
  readonly uses: Use[] = [];
  readonly sorted: Lineage[] = [];
  readonly sortedFirst: Lineage[] = [];
  readonly pooled: Lineage[] = [];
  /** Each operator's columns, by its index. */
  readonly #made = new Map<number, Columns>();
  readonly #withs = new Map<number, Columns>();

  constructor(private readonly views: ReadonlyMap<string, readonly ColumnType[]>) {}

  operator(operator: Operator): Columns {
    const columns = this.#view(operator) ?? this.#columns(operator);
    if (/_(?:PROJECTION|GET|CTE_REF)$/.test(operator.type))
      this.#made.set(operator.table_index ?? 0, columns);
    return columns;
  }

  /** A table is a view, which is a projection straight over its copy. */
  #view({ type, children: [scan] = [] }: Operator): Columns | undefined {
    const id = type === "LOGICAL_PROJECTION" ? scan?.function_data?.table : undefined;
    const types = id === undefined ? undefined : this.views.get(id);
    if (id !== undefined && types) this.read.add(id);
    return types?.map(lineageOf);
  }

  #columns(operator: Operator): Columns {
    const type = operator.type.replace("LOGICAL_", "");
    const sides = (operator.children ?? []).map((child, at) => {
      const columns = this.operator(child);
      if (at === 0 && type.endsWith("_CTE")) this.#withs.set(operator.table_index ?? 0, columns);
      return columns;
    });
    const input = sides.flat();
    const resolve = this.#resolver(input);
    const all = (expressions: readonly Expression[] = []): Columns =>
      expressions.map((expression) => this.#expression(expression, resolve));
    this.#sort(operator.orders ?? operator.order_by?.orders, resolve);
    if (type.endsWith("_JOIN") && operator.join_type) return this.#join(operator, sides);
    switch (type) {
      case "PROJECTION":
        return all(operator.expressions);
      case "AGGREGATE_AND_GROUP_BY":
        return [
          ...all(operator.groups),
          ...all(operator.expressions),
          ...(operator.grouping_functions ?? []).map(() => COMPUTED),
        ];
      case "WINDOW":
      case "UNNEST":
        return [...input, ...all(operator.expressions)];
      case "FILTER":
        all(operator.expressions);
        return kept(input, operator.projection_map);
      case "UNION":
      case "EXCEPT":
      case "INTERSECT":
      case "RECURSIVE_CTE": {
        const columns = (sides[0] ?? []).map((_, at) =>
          merged(sides.map((side) => side[at] ?? COMPUTED)),
        );
        this.pooled.push(...columns);
        return columns;
      }
      case "MATERIALIZED_CTE":
        return sides[1] ?? [];
      case "CTE_REF":
        return this.#withs.get(operator.cte_index ?? 0) ?? [];
      case "GET":
        return this.#tableFunction(operator, input);
      case "DUMMY_SCAN":
        return [COMPUTED];
      case "EXPRESSION_GET":
      case "CHUNK_GET":
      case "DELIM_GET":
        return (operator.expr_types ?? operator.chunk_types ?? []).map(() =>
          changed(merged(input)),
        );
      default:
        return input;
    }
  }

  #tableFunction(operator: Operator, input: Columns): Columns {
    if (!TABLE_FUNCTIONS.has(nameOf(operator))) throw new LastingError(ONLY_TABLES);
    const [list = COMPUTED] = input;
    const made =
      nameOf(operator) === "unnest"
        ? list
        : { ...changed(list), extracted: [...list.sources, ...list.extracted] };
    // After the elements may come their ordinal.
    const own = (operator.column_indexes ?? []).map((column) =>
      made.same && Object.keys(column as object).length > 0 ? COMPUTED : made,
    );
    return [...own, ...kept(input, operator.projected_input ?? [])];
  }

  #join(operator: Operator, [left = [], right = []]: readonly Columns[]): Columns {
    const operand = (expression: Expression, input: Columns): Operand => ({
      expression,
      lineage: this.#expression(expression, this.#resolver(input)),
    });
    for (const { left: a, right: b, comparison = "" } of operator.conditions ?? []) {
      if (!b) operand(a, [...left, ...right]);
      else
        this.uses.push({
          expression: { type: comparison },
          operands: [operand(a, left), operand(b, right)],
        });
    }
    const other = operator.condition ?? operator.expression;
    if (other) operand(other, [...left, ...right]);
    const own = kept(left, operator.left_projection_map);
    if (operator.join_type === "MARK") return [...own, COMPUTED];
    if (operator.join_type === "SEMI" || operator.join_type === "ANTI") return own;
    return [...own, ...kept(right, operator.right_projection_map)];
  }

  #resolver(input: Columns): Resolve {
    return ({ index = 0, binding }) =>
      (binding
        ? this.#made.get(binding.table_index ?? 0)?.[binding.column_index ?? 0]
        : input[index]) ?? changed(merged(input));
  }

  #sort(orders: readonly Order[] | undefined, resolve: Resolve): void {
    const keys = (orders ?? []).map(({ expression }) => this.#expression(expression, resolve));
    this.sorted.push(...keys);
    this.sortedFirst.push(...keys.slice(0, 1));
  }

  #expression(expression: Expression, resolve: Resolve): Lineage {
    if (/^BOUND_(?:COLUMN_)?REF$/.test(expression.type)) return resolve(expression);
    const { children = [], case_checks: checks = [], partitions = [] } = expression;
    const aside = [
      ...checks.map((check) => check.when_expr),
      ...partitions,
      expression.filter,
      expression.filter_expr,
    ];
    for (const each of aside) if (each) this.#expression(each, resolve);
    for (const orders of [expression.orders, expression.arg_orders, expression.order_bys?.orders]) {
      this.#sort(orders, resolve);
    }
    const passed = [
      ...children,
      ...checks.map((check) => check.then_expr),
      expression.else_expr,
      expression.child,
    ];
    const operands = passed.flatMap((each) =>
      each && !each.lambda_expr
        ? [{ expression: each, lineage: this.#expression(each, resolve) }]
        : [],
    );
    const lineages = operands.map(({ lineage }) => lineage);
    this.uses.push({ expression, operands });
    // A lambda's names stand for the list's elements, or for what it captured.
    const body = children.find((child) => child.lambda_expr)?.lambda_expr;
    const made = body && this.#expression(body, () => merged(lineages));
    if (made && /_(?:transform|apply)$/.test(nameOf(expression))) return made;
    return resultOf(expression, lineages);
  }
}

/** `views` has the types of each copy's columns, as its view gives them. */
export function trace(plan: Operator, views: ReadonlyMap<string, readonly ColumnType[]>): Trace {
  const tracer = new Tracer(views);
  const result = tracer.operator(plan);
  const { read, uses, sorted, sortedFirst, pooled } = tracer;
  return { read, uses, sorted, sortedFirst, pooled, result };
}
