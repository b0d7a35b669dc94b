// A condition on a union is pushed into each arm, where the column may have another type: there
// '9' is compared with the number 10, and rows are lost.
import type { Statement } from "../dialect.js";
import { query, type MysqlClient } from "./driver.js";

/** Whether the rows pass through a union, in the query or in any view. Undefined where we may not ask. */
export async function readsUnion(
  client: MysqlClient,
  { sql, params }: Statement,
): Promise<boolean | undefined> {
  try {
    const explained = `explain format=traditional select * from (${sql}) as q`;
    const [steps] = await query(client, { sql: explained, params });
    const kinds = steps.map((step) => String(step.select_type)).join();
    return kinds.includes("DERIVED") && /UNION|INTERSECT|EXCEPT/.test(kinds);
  } catch (error) {
    // The server's own refusal: explaining a view takes the SHOW VIEW privilege.
    if ((error as { sqlState?: string }).sqlState) return undefined;
    throw error;
  }
}

/** No condition is pushed past a limit. */
export const fence = (sql: string): string =>
  `select * from (${sql}) as fenced limit 9223372036854775807`;
