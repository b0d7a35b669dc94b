import { EngineError } from "../engine/engine-error.js";
import type { Session } from "../engine/engine.js";
import { claimName } from "../names.js";
import { worstOutcome, type TableOutcome } from "../outcome.js";
import type { Snapshot } from "../table.js";
import { restored } from "../types/values.js";
import { advise, columnToAssume, namesAt } from "./advice.js";
import type { Lineage } from "./lineage.js";
import { refuseMismatches } from "./mismatches.js";
import type { Operator } from "./plan.js";
import { edited, editsFor, interpolatesDecimals, meetings, refuseMisreadings } from "./review.js";
import { readSyntax, type Syntax } from "./syntax.js";
import { trace, type Trace } from "./trace.js";
import { treeOf } from "./tree.js";
import { Views, type Source } from "./views.js";

export interface Selection {
  readonly outcome: TableOutcome;
  readonly columns: string[];
  readonly rows: unknown[][];
  /** The columns that hold a text column's values, or text made from them. */
  readonly textColumns: string[];
}

export interface Query {
  readonly sql: string;
  /** A larger result is refused. */
  readonly maxBytes: number;
  /** The tables that the query names, by those names. */
  tablesFor(syntax: Syntax): Promise<ReadonlyMap<string, Snapshot>>;
}

/** Our own failures are the engine's to deal with. All others are the query's. */
function explained<Result>(
  step: Promise<Result>,
  sql: string,
  tables: readonly Snapshot[],
): Promise<Result> {
  return step.catch((error: unknown) => {
    const own =
      !(error instanceof EngineError) || /^(?:out of memory|internal|fatal)$/.test(error.kind);
    throw own ? error : advise(error, sql, tables);
  });
}

/** Plans the query, and changes how it sees the tables until nothing more needs changing. */
async function settle(
  session: Session,
  sql: string,
  syntax: Syntax,
  sources: readonly Source[],
): Promise<Trace> {
  const views = new Views(sources, syntax.joinsNaturally);
  const tables = sources.map(({ table }) => table);
  for (;;) {
    if (sources.length > 0) await session.run({ sql: views.definitions() });
    try {
      const { plans } = await treeOf<{ plans: [Operator] }>(session, "plan", sql);
      const traced = trace(plans[0], views.types());
      const widened = interpolatesDecimals(traced) && views.widenDecimals();
      if (!views.keepCase(meetings(traced)) && !widened) return traced;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      const column = columnToAssume(error, tables);
      if (column !== undefined && views.assume(column)) continue;
      if (!(error.message.includes('"NULL"') && views.takeForTime(namesAt(error, sql))))
        throw error;
    }
  }
}

function compareRows(a: readonly unknown[], b: readonly unknown[]): number {
  const at = a.findIndex(
    (cell, n) => cell !== b[n] && (typeof cell !== "object" || cell === null || b[n] === null),
  );
  if (at < 0) return 0;
  return a[at] === null || (b[at] !== null && (a[at] as string) < (b[at] as string)) ? -1 : 1;
}

/** Gives ids and amounts that came as text back as text, where all their sources agree on how. */
function restore(rows: unknown[][], at: number, { same, sources }: Lineage): void {
  const [type] = sources;
  const manner = (each: typeof type): string | undefined =>
    each?.kind === "number"
      ? JSON.stringify(each.spelling)
      : each?.kind === "time"
        ? "time"
        : each?.label;
  if (
    !same ||
    !type ||
    type.kind === "text" ||
    sources.some((each) => manner(each) !== manner(type))
  )
    return;
  for (const row of rows) row[at] = restored(row[at], type);
}

/** Runs one SELECT, or says why its answer could not be trusted. */
export async function select(session: Session, query: Query): Promise<Selection> {
  const syntax = await explained(readSyntax(session, query.sql), query.sql, []);
  const named = await query.tablesFor(syntax);
  const tables = [...new Set(named.values())];
  const sources: Source[] = [];
  for (const [name, table] of named) {
    const wanted = table.columns.filter(
      (each) => syntax.readsAll || syntax.names.has(each.name.toLowerCase()),
    );
    sources.push({ name, table, copy: await session.copy(table, wanted) });
  }
  const traced = await explained(settle(session, query.sql, syntax, sources), query.sql, tables);
  refuseMisreadings(traced, syntax);
  refuseMismatches(traced);
  const sql = edited(query.sql, editsFor(traced, syntax));
  const { columns: names, rows } = await explained(
    session.run({ sql, maxBytes: query.maxBytes }),
    sql,
    tables,
  );

  // The engine's own order of groups changes from run to run.
  if (syntax.unsortedGroups) rows.sort(compareRows);
  const taken = new Set<string>();
  const columns = names.map((name) => claimName(name, taken));
  const result = traced.result.length === columns.length ? traced.result : [];
  result.forEach((lineage, at) => restore(rows, at, lineage));
  const isText = (lineage?: Lineage): boolean =>
    lineage?.sources.some(({ kind }) => kind === "text") === true;
  const read = sources.filter(({ copy }) => traced.read.has(copy.id)).map(({ table }) => table);
  return {
    outcome: worstOutcome([...new Set(read)]),
    columns,
    rows,
    textColumns: columns.filter((_, at) => isText(result[at])),
  };
}
