import { mysql } from "@mcp-pagination/keyset/mysql";
import { createPool, type Connection } from "mysql2/promise";
import { transaction, type Database, type Session } from "./database.js";
import { sql } from "./sql.js";

const session = (connection: Pick<Connection, "query" | "execute">): Session => ({
  async run({ text, values }) {
    // `begin` cannot be prepared, and `query` would splice values into the text.
    const [rows] = await (values.length > 0
      ? connection.execute(text, [...values])
      : connection.query(text));
    return (Array.isArray(rows) ? rows : []) as never[];
  },
});

export function openMysql(url: string): Database {
  const pool = createPool({ uri: url, maxPreparedStatements: 200 });
  return {
    ...session(pool),
    paging: mysql(pool),
    types: {
      name: sql`varchar(190) character set utf8mb4 collate utf8mb4_bin`,
      text: sql`longtext character set utf8mb4`,
    },
    contains: (text, part) => sql`instr(cast(${text} as binary), cast(${part} as binary)) > 0`,
    render: ({ text, values }) => ({ sql: text, params: [...values] }),
    async write(work) {
      const connection = await pool.getConnection();
      try {
        const [lock] = await session(connection).run<{ held: number }>(
          sql`select get_lock(md5(concat(database(), '.support_tickets')), 600) as held`,
        );
        if (lock?.held !== 1) throw new Error("Another import has held the database too long.");
        return await transaction(session(connection), sql`begin`, work);
      } finally {
        // The lock ends with its connection.
        connection.destroy();
      }
    },
    close: () => pool.end(),
  };
}
