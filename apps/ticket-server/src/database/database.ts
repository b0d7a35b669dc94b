import type { keyset } from "@mcp-pagination/keyset";
import { sql, type Sql, type Value } from "./sql.js";

export interface Session {
  run<Row = never>(statement: Sql): Promise<Row[]>;
}

/** The little that differs between the engines. */
export interface Database extends Session {
  /** For `keyset`. It is made once, because it caches what it learns of a query. */
  readonly paging: Parameters<typeof keyset>[0];
  /** Column types: a short text that compares exactly, and a text of any length. */
  readonly types: { readonly name: Sql; readonly text: Sql };
  /** Whether a text holds exactly these characters somewhere, whatever its collation. */
  contains(text: Sql, part: string): Sql;
  /** The statement in the driver's own placeholder style. */
  render(statement: Sql): { sql: string; params: Value[] };
  /** A transaction that waits for any other such transaction, in any process. */
  write<Result>(work: (session: Session) => Promise<Result>): Promise<Result>;
  /** Where the planner would otherwise scan for every page until it notices many new rows. */
  analyse?(): Promise<unknown>;
  close(): Promise<void>;
}

/** Commits if the work succeeds, and otherwise leaves nothing of it. */
export async function transaction<Result>(
  session: Session,
  begin: Sql,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  await session.run(begin);
  try {
    const result = await work(session);
    await session.run(sql`commit`);
    return result;
  } catch (error) {
    // Where the rollback fails too, the transaction is already gone, and the first error says why.
    await session.run(sql`rollback`).catch(() => undefined);
    throw error;
  }
}
