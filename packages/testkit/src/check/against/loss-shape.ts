import { clip } from "@mcp-pagination/lib";
import { some } from "../wording.js";
import type { ControlRow } from "./control.js";

export interface Shape {
  readonly seen: string;
  readonly mend: string;
}

interface Loss {
  readonly control: readonly ControlRow[];
  readonly missing: readonly ControlRow[];
  /** The control rows that arrived, in the order of arrival. */
  readonly arrived: readonly ControlRow[];
  /** The keys on either side of a page boundary. */
  readonly edges: ReadonlySet<string>;
  readonly columns: readonly string[];
}

const TIE_BREAKER =
  "Look at the tie-breaker: end the order with a unique key, put all of the order's values in the token at full precision, and resume from the last item sent.";

const collator = new Intl.Collator("en", { numeric: true });
const cell = (row: ControlRow | undefined, column: string): string => row?.fields.get(column) ?? "";

/** The control rows in the server's order, where the export's own order or a column gives it. */
function inServerOrder({ control, arrived, columns }: Loss): readonly ControlRow[] | undefined {
  const came = new Set(arrived);
  const fits = (rows: readonly ControlRow[]): boolean =>
    rows.filter((row) => came.has(row)).every((row, at) => row === arrived[at]);
  const either = (rows: readonly ControlRow[]) => [rows, rows.toReversed()].find(fits);

  let order = either(control);
  for (const column of columns) {
    if (order) break;
    const compare = (a: ControlRow, b: ControlRow): number =>
      collator.compare(cell(a, column), cell(b, column)) || collator.compare(a.key, b.key);
    // Far cheaper than a sort, and it rules out most columns within a few rows.
    const runs = (sign: number): boolean =>
      arrived.every((row, at) => sign * compare(arrived[at - 1] ?? row, row) <= 0);
    if (runs(1) || runs(-1)) order = either(control.toSorted(compare));
  }
  return order;
}

function byPosition(loss: Loss): Shape | undefined {
  const order = inServerOrder(loss);
  if (!order) return undefined;
  const lost = new Set(loss.missing);
  if (order.slice(-lost.size).every((row) => lost.has(row))) {
    return {
      seen: "The tail is missing.",
      mend: "Look at the continuation and the budget: a token dropped by the server or a gateway, a short page taken for the end, or a cap on the walk.",
    };
  }
  const runs = order.flatMap((row, at) => {
    const before = order[at - 1];
    return lost.has(row) && !(before && lost.has(before)) ? [before] : [];
  });
  const last = loss.arrived.at(-1);
  return runs.every((before) => before && (before === last || loss.edges.has(before.key)))
    ? { seen: "The losses lie at page boundaries.", mend: TIE_BREAKER }
    : undefined;
}

/** A sort column keeps its equal values together, whatever their spelling. */
function amongTies({ arrived, missing, edges, columns }: Loss): Shape | undefined {
  const column = columns.find((name) => {
    const values = arrived.map((row) => cell(row, name));
    const runs = values.filter((value, at) => value !== values[at - 1]).length;
    if (runs < 2 || runs !== new Set(values).size) return false;
    const atEdge = new Set(arrived.filter(({ key }) => edges.has(key)).map((at) => cell(at, name)));
    return missing.every((row) => atEdge.has(cell(row, name)));
  });
  if (column === undefined) return undefined;
  const seen = `Each lost row has the same ${clip(column, 60)} as a row at a page boundary.`;
  return { seen, mend: TIE_BREAKER };
}

function wholeGroup({ control, arrived, missing, columns }: Loss): Shape | undefined {
  for (const column of columns) {
    const lost = new Set(missing.map((row) => cell(row, column)));
    const kept = new Set(arrived.map((row) => cell(row, column)));
    // A column with about as many values as rows has no groups.
    const groups = lost.size + kept.size <= Math.max(2, 2 * Math.sqrt(control.length));
    if (groups && missing.length >= 2 * lost.size && ![...lost].some((at) => kept.has(at))) {
      const values = some([...lost].map((value) => value || "empty"));
      return {
        seen: `Every row whose ${clip(column, 60)} is ${values} is missing.`,
        mend: "Look at access and filters: this caller's rights, a default filter, or an export made with other arguments.",
      };
    }
  }
  return undefined;
}

/** Every reading that fits the loss, the likeliest first. */
export function lossShapes(
  control: readonly ControlRow[],
  pages: readonly (readonly string[])[],
): Shape[] {
  const byKey = new Map(control.map((row) => [row.key, row]));
  const keys = new Set(pages.flat());
  const arrived = [...keys].flatMap((key) => byKey.get(key) ?? []);
  if (arrived.length === 0) {
    const mend = "See that the export's key is the server's key; then look at access and filters.";
    return [{ seen: "No row of the export arrived.", mend }];
  }
  const filled = pages.filter((page) => page.length > 0);
  const edges = filled.flatMap((page, at) => [page.at(-1), at > 0 ? page[0] : undefined]);
  const loss: Loss = {
    control,
    arrived,
    missing: control.filter(({ key }) => !keys.has(key)),
    edges: new Set(edges.filter((key) => key !== undefined)),
    columns: [...(control[0]?.fields.keys() ?? [])],
  };
  const shapes = [byPosition(loss), amongTies(loss), wholeGroup(loss)].filter((at) => !!at);
  const mend = "Look for a filter on single rows, or for rows deleted since the export.";
  return shapes.length > 0 ? shapes : [{ seen: "The losses show no pattern.", mend }];
}
