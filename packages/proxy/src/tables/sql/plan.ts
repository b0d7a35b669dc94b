// The parts of DuckDB's plans that are read here. It leaves out what is 0, false or empty.

export interface Order {
  readonly expression: Expression;
}

export interface Expression {
  readonly type: string;
  readonly query_location?: number;
  readonly query_location_length?: number;
  readonly return_type?: {
    readonly id: string;
    readonly type_info?: { readonly scale?: number; readonly alias?: string };
  };
  /** Of a reference: which of the operator's input columns. */
  readonly index?: number;
  readonly binding?: { readonly table_index?: number; readonly column_index?: number };
  readonly value?: { readonly is_null?: boolean; readonly value?: unknown };
  readonly qname?: { readonly path: readonly string[] };
  readonly children?: readonly Expression[];
  readonly case_checks?: readonly {
    readonly when_expr: Expression;
    readonly then_expr: Expression;
  }[];
  readonly else_expr?: Expression;
  readonly lambda_expr?: Expression;
  readonly child?: Expression;
  readonly filter?: Expression;
  readonly filter_expr?: Expression;
  readonly partitions?: readonly Expression[];
  readonly orders?: readonly Order[];
  readonly arg_orders?: readonly Order[];
  readonly order_bys?: { readonly orders?: readonly Order[] };
}

export interface Condition {
  readonly left: Expression;
  readonly right?: Expression;
  readonly comparison?: string;
}

export interface Operator {
  readonly type: string;
  readonly table_index?: number;
  readonly cte_index?: number;
  readonly children?: readonly Operator[];
  readonly expressions?: readonly Expression[];
  readonly groups?: readonly Expression[];
  readonly grouping_functions?: readonly unknown[];
  readonly orders?: readonly Order[];
  readonly order_by?: { readonly orders?: readonly Order[] };
  readonly join_type?: string;
  readonly conditions?: readonly Condition[];
  readonly condition?: Expression;
  readonly expression?: Expression;
  readonly projection_map?: readonly number[];
  readonly left_projection_map?: readonly number[];
  readonly right_projection_map?: readonly number[];
  readonly qname?: { readonly path: readonly string[] };
  readonly function_data?: { readonly table?: string };
  readonly column_indexes?: readonly unknown[];
  readonly projected_input?: readonly number[];
  readonly chunk_types?: readonly unknown[];
  readonly expr_types?: readonly unknown[];
  readonly return_types?: readonly unknown[];
}

/** The function's name. */
export const nameOf = ({ qname }: Expression | Operator): string => qname?.path.at(-1) ?? "";

export const isCast = ({ type }: Expression): boolean => type === "OPERATOR_CAST";

export const equates = ({ type }: Expression): boolean =>
  /^COMPARE_(?:(?:NOT_?)?(?:EQUAL|IN))$/.test(type);

/** The engine itself puts `lower` around text that ignores case, at no place in the query. */
export const isFolding = (expression: Expression): boolean =>
  nameOf(expression) === "lower" && expression.query_location === undefined;

/** The text of a literal, under whatever casts. */
export function textOf(expression: Expression | undefined): string | undefined {
  if (expression && (isCast(expression) || isFolding(expression)))
    return textOf(expression.children?.[0]);
  const value = expression?.value?.value;
  return typeof value === "string" ? value : undefined;
}
