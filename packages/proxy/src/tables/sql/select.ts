import { EngineError } from "../engine/engine-error.js";
import type { Session } from "../engine/engine.js";
import { claimName } from "../names.js";
import { worstOutcome, type TableOutcome } from "../outcome.js";
import type { Snapshot } from "../table.js";
import type { DecimalMark } from "../types/amounts.js";
import type { ColumnType } from "../types/column-type.js";
import { restored } from "../types/values.js";
import { advise, columnToAssume, namesAt } from "./advice.js";
import { edited, editsFor } from "./edits.js";
import type { Lineage } from "./lineage.js";
import { refuseMismatches } from "./mismatches.js";
import { numberedSorts, refuseNumberedOrder } from "./numbered.js";
import type { Operator } from "./plan.js";
import { interpolatesDecimals, meetings, refuseMisreadings } from "./review.js";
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
  /** How the amounts that go back as text are written, by their paths. */
  readonly marks: [string[], DecimalMark][];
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
async function settle(session: Session, sql: string, views: Views): Promise<Trace> {
  const { sources } = views;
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

function replanned(session: Session, sql: string, views: Views): Promise<Trace | undefined> {
  return settle(session, sql, views).catch((error: unknown) => {
    if (error instanceof EngineError && error.kind === "binder") return undefined;
    throw error;
  });
}

function compareRows(a: readonly unknown[], b: readonly unknown[]): number {
  const at = a.findIndex(
    (cell, n) => cell !== b[n] && (typeof cell !== "object" || cell === null || b[n] === null),
  );
  if (at < 0) return 0;
  return a[at] === null || (b[at] !== null && (a[at] as string) < (b[at] as string)) ? -1 : 1;
}

/** Ids and amounts that came as text go back as text, where all their sources agree on how. */
function typeToRestore({ same, sources }: Lineage): ColumnType | undefined {
  const [type] = sources;
  const manner = (each: typeof type): string | undefined =>
    each?.kind === "number"
      ? JSON.stringify(each.spelling)
      : each?.kind === "time"
        ? "time"
        : each?.label;
  const agreed = same && sources.every((each) => manner(each) === manner(type));
  return agreed && type?.kind !== "text" ? type : undefined;
}

function marksIn(type: ColumnType | undefined, path: string[]): Selection["marks"] {
  if (type?.kind === "list") return marksIn(type.element, path);
  if (type?.kind === "struct")
    return type.members.flatMap((member) => marksIn(member.type, [...path, member.key]));
  const spelt =
    type?.kind === "number" && type.spelling && (type.scale > 0 || type.spelling.grouped);
  return spelt ? [[path, type.mark]] : [];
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
  const views = new Views(sources, syntax.joinsNaturally);
  const traced = await explained(settle(session, query.sql, views), query.sql, tables);
  refuseMisreadings(traced, syntax);
  refuseMismatches(traced);
  const sorts = numberedSorts(traced, syntax);
  // Where the mended sort is no valid SQL, as after a UNION, the sort as written is refused.
  const mended =
    sorts.length > 0 ? await replanned(session, edited(query.sql, sorts), views) : undefined;
  refuseNumberedOrder(mended ?? traced);
  const edits = editsFor(traced, syntax, (type) => views.ignoresCase(type));
  const sql = edited(query.sql, mended ? [...edits, ...sorts] : edits);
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
  const types = result.map(typeToRestore);
  types.forEach((type, at) => {
    if (type) for (const row of rows) row[at] = restored(row[at], type);
  });
  const isText = (lineage?: Lineage): boolean =>
    lineage?.sources.some(({ kind }) => kind === "text") === true;
  const read = sources.filter(({ copy }) => traced.read.has(copy.id)).map(({ table }) => table);
  return {
    outcome: worstOutcome([...new Set(read)]),
    columns,
    rows,
    textColumns: columns.filter((_, at) => isText(result[at])),
    marks: columns.flatMap((name, at) => marksIn(types[at], [name])),
  };
}
