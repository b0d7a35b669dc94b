import type { ExportOptions } from "../csv/read-export.js";
import type { Database } from "../database/database.js";
import { sql } from "../database/sql.js";
import { log } from "../log.js";
import { revokeSampleMembers } from "../tickets/sample.js";
import { removeTickets, saveTickets } from "../tickets/save.js";
import { quote, UserError } from "../user-error.js";
import { withStoredDatabase } from "./stored-database.js";

export interface ImportOptions extends ExportOptions {
  readonly org: string;
  readonly add?: boolean;
  readonly replace?: boolean;
}

/** Stores the whole file in one transaction, or nothing of it. Returns the number of tickets. */
export async function storeExport(
  db: Database,
  file: string,
  options: ImportOptions,
): Promise<number> {
  const { org, add, replace } = options;
  const { readExport } = await import("../csv/read-export.js");
  const { tickets, lines, warnings } = await readExport(file, options);
  const refusal = (cause: string): UserError => new UserError(`${file} was not imported: ${cause}`);
  if (replace && tickets.length === 0)
    throw refusal("it holds no ticket to replace the stored ones.");

  await db.write(async (session) => {
    if (await revokeSampleMembers(session, org)) {
      warnings.push(
        "The generated members' rights were revoked, so that they cannot read these tickets.",
      );
    }
    if (replace) await removeTickets(session, org);
    const stored = await session.run<{ id: string }>(
      sql`select id from support_tickets where org = ${org}`,
    );
    if (stored.length > 0 && !add) {
      throw refusal(
        `${quote(org)} already holds ${stored.length} tickets. Pass --add, --replace or another --org.`,
      );
    }
    for (const { id } of stored) {
      const line = lines.get(id);
      if (line) throw refusal(`line ${line}: the id ${quote(id)} is already stored.`);
    }
    await saveTickets(session, org, tickets);
  });
  await db.analyse?.();
  for (const warning of warnings) log.warn({ file }, warning);
  return tickets.length;
}

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  const count = await withStoredDatabase((db) => storeExport(db, file, options));
  console.log(`Imported ${count} tickets into ${quote(options.org)}.`);
}
