import { postgres } from "@mcp-pagination/keyset/postgres";
import pg from "pg";
import { log } from "../log.js";
import { transaction, type Database, type Session } from "./database.js";
import { sql } from "./sql.js";

const render: Database["render"] = ({ text, values }) => {
  let number = 0;
  return { sql: text.replaceAll("?", () => `$${++number}`), params: [...values] };
};

const session = (client: pg.Pool | pg.PoolClient): Session => ({
  async run(statement) {
    const { sql: text, params } = render(statement);
    return (await client.query(text, params)).rows as never[];
  },
});

export function openPostgres(url: string): Database {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // Without a listener, an idle connection that drops would end the process.
  pool.on("error", ({ message }) => log.warn(`PostgreSQL: ${message}`));
  return {
    ...session(pool),
    paging: postgres(pool),
    types: { name: sql`varchar(190) collate "C"`, text: sql`text` },
    contains: (text, part) => sql`strpos(${text}, ${part}) > 0`,
    render,
    async write(work) {
      const client = await pool.connect();
      try {
        return await transaction(session(client), sql`begin`, async (locked) => {
          await locked.run(sql`select pg_advisory_xact_lock(hashtext('support_tickets'))`);
          return work(locked);
        });
      } finally {
        client.release();
      }
    },
    analyse: () => pool.query("analyze support_tickets, support_labels, support_statuses"),
    close: () => pool.end(),
  };
}
