// Queries that are valid SQL, but take a column for something that it is not.
import { TableError } from "../table-error.js";
import type { ColumnType } from "../types/column-type.js";
import { about, epochUnit } from "./hints.js";
import { equates, isCast, isFolding, nameOf, textOf, type Expression } from "./plan.js";
import type { Operand, Trace, Use } from "./trace.js";
import { nodesIn } from "./tree.js";

/** A use, with the casts taken off its operands. Gives the refusal, if there is one. */
type Rule = (use: Use, trace: Trace) => string | undefined;

const columnsOf = (operand: Operand | undefined): readonly ColumnType[] =>
  operand?.lineage.same ? operand.lineage.sources : [];

const literalsOf = ({ operands }: Use): string[] =>
  operands.flatMap(({ expression }) => textOf(expression) ?? []);

const EPOCH_UNITS: Partial<Record<string, string>> = {
  to_timestamp: "seconds",
  epoch: "seconds",
  epoch_ms: "milliseconds",
  make_timestamp_ms: "milliseconds",
  epoch_us: "microseconds",
  make_timestamp: "microseconds",
};

/** The unit in which a function reads its argument, or in which a comparison's bound is given. */
function unitTaken({ expression, operands }: Use): string | undefined {
  if (!expression.type.startsWith("COMPARE_")) return EPOCH_UNITS[nameOf(expression)];
  const calls = nodesIn<Expression>(operands.map((each) => each.expression)).map(nameOf);
  if (calls.some((name) => /^[*/]+$/.test(name))) return undefined;
  return EPOCH_UNITS[calls.find((name) => name.startsWith("epoch")) ?? ""];
}

const otherEpoch: Rule = (use) => {
  const counts = use.operands.flatMap(columnsOf).filter(epochUnit);
  const unit = counts.length > 0 ? unitTaken(use) : undefined;
  const column = counts.find((type) => epochUnit(type) !== unit);
  return unit && column && `The query takes this for ${unit} since 1970. ${about(column)}`;
};

const elementZero: Rule = ({ expression, operands: [list, index] }) => {
  const [column] = columnsOf(list);
  const picks = /^(?:list|array)_(?:extract|element)$/.test(nameOf(expression));
  const { type, value } = index?.expression ?? {};
  const zero = type === "VALUE_CONSTANT" && !value?.is_null && !value?.value;
  return picks && zero && column
    ? `Element 0 is always NULL: the first is ${column.label}[1].`
    : undefined;
};

const READS_TEXT = /^(?:!?~~\*?|[lu]case|lower|upper|[lr]?trim|starts_with|prefix|left|substr\w*)$/;

const quotedJson: Rule = ({ expression, operands: [text, pattern] }) => {
  if (!text || !READS_TEXT.test(nameOf(expression)) || isFolding(expression)) return undefined;
  if (!/^(?:->|json_extract)$/.test(nameOf(text.expression))) return undefined;
  const column = text.lineage.extracted.find(({ kind }) => kind === "text");
  if (!column || /^%.*%$/.test(textOf(pattern?.expression) ?? "")) return undefined;
  return `A dot or -> gives JSON, which keeps its quotes. Use ->>, or the column whose name has _ for the dot. ${about(column)}`;
};

/** The operands whose whole day is meant, as in `<= '2024-01-31'`. For `<`, its midnight is right. */
function wholeDays({ expression, operands }: Use): Use["operands"] {
  const { type } = expression;
  if (equates(expression)) return operands;
  if (/^COMPARE_(?:NOT_)?BETWEEN$/.test(type)) return operands.slice(2);
  if (/^COMPARE_(?:LESSTHANOREQUALTO|GREATERTHAN)$/.test(type)) return operands.slice(1);
  return /^COMPARE_(?:LESSTHAN|GREATERTHANOREQUALTO)$/.test(type) ? operands.slice(0, 1) : [];
}

const dayForInstant: Rule = (use) => {
  const literals = literalsOf({ ...use, operands: wholeDays(use) });
  const day = literals.find((text) => /^\d{4}-\d\d-\d\d$/.test(text));
  const compared = use.expression.children?.[0]?.return_type?.id ?? "";
  if (day === undefined || !compared.startsWith("TIMESTAMP")) return undefined;
  const column = use.operands
    .flatMap(columnsOf)
    .find((type) => type.kind === "time" && type.timesOfDay);
  return (
    column &&
    `'${day}' is only that day's midnight: write date(${column.label}) in place of ${column.label}, to compare whole days. ${about(column)}`
  );
};

const isoForOtherDates: Rule = (use) => {
  if (!equates(use.expression) && !/^!?~~\*?$/.test(nameOf(use.expression))) return undefined;
  if (!literalsOf(use).some((text) => /^\d{4}(?:-\d\d|-?%)/.test(text))) return undefined;
  const column = use.operands
    .flatMap(columnsOf)
    .find(
      (type) =>
        type.kind === "text" && type.unordered && /^\d\d?([-/])\w+\1\d{2}/.test(type.figure ?? ""),
    );
  return column && `These dates are text, and do not start with the year. ${about(column)}`;
};

/** A blank is below '09:30', unless the query has seen to blanks. */
const blankBelow: Rule = ({ expression, operands }, { uses }) => {
  const least = expression.type.startsWith("COMPARE_LESS") || nameOf(expression) === "min";
  const lower = least ? 0 : expression.type.startsWith("COMPARE_GREATER") ? 1 : -1;
  const column = columnsOf(operands[lower]).find(
    (type) => type.kind === "text" && type.pattern !== undefined && type.blanks,
  );
  if (!column || uses.some((use) => literalsOf(use).includes(""))) return undefined;
  return `A blank is below all other text: add WHERE ${column.label} <> ''. ${about(column)}`;
};

const RULES = [otherEpoch, elementZero, quotedJson, dayForInstant, isoForOtherDates, blankBelow];

export function refuseMismatches(trace: Trace): void {
  const inside = new Map(
    trace.uses.flatMap(({ expression, operands: [operand] }) =>
      isCast(expression) && operand ? [[expression, operand] as const] : [],
    ),
  );
  const uncast = (operand: Operand): Operand => {
    const inner = inside.get(operand.expression);
    return inner ? uncast(inner) : operand;
  };
  for (const { expression, operands } of trace.uses) {
    const use = { expression, operands: operands.map(uncast) };
    const refusal = RULES.map((rule) => rule(use, trace)).find(Boolean);
    if (refusal) throw new TableError(refusal);
  }
}
