// What a page of 100 costs through Prisma in the middle of a table, beside the first page and skip.
// Usage: tsx bench/src/prisma.ts [ROWS]. It needs TEST_POSTGRES_URL.
import { randomUUID } from "node:crypto";
import { pathToFileURL } from "node:url";
import { prismaKeyset } from "@mcp-pagination/keyset/prisma";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { generatePrisma } from "../../tests/support/prisma.js";
import { atDepth, PAGE, rowsAsked, type Numbered } from "./keyset/at-depth.js";
import { inRepository } from "./measure/programs.js";

/** The client is generated as this runs, so its types are not known. */
interface Generated {
  PrismaClient: new (options: object) => {
    ticket: { findMany(args: object): Promise<Numbered[]> };
    $disconnect(): Promise<void>;
  };
}

// Three rows share each millisecond, and differ in microseconds: the costly case.
const tableOf = (rows: number): string => `
  create table tickets (
    number int primary key, project text not null, title text not null, created_at timestamptz not null
  );
  insert into tickets
  select i, 'project' || i % 20, 'Ticket ' || i, to_timestamp(1700000000 + i / 3) + i % 3 * interval '1 microsecond'
  from generate_series(1, ${rows}) as i;
  create index on tickets (created_at, number)`;

async function measure(url: string, rows: number): Promise<void> {
  const entry = generatePrisma(inRepository("bench"), "src/keyset/schema.prisma");
  const { PrismaClient } = (await import(pathToFileURL(entry).href)) as Generated;
  const schema = `bench_${randomUUID().slice(0, 8)}`;
  const settings = { connectionString: url, options: `-c search_path=${schema} -c timezone=UTC` };
  const pool = new pg.Pool(settings);
  const prisma = new PrismaClient({ adapter: new PrismaPg(settings, { schema }) });
  try {
    await pool.query(`create schema ${schema}; ${tableOf(rows)}`);
    await pool.query("vacuum analyze tickets");
    const depth = Math.floor(rows / 2);
    const orderBy = [{ createdAt: "asc" }, { number: "asc" }];
    await atDepth({
      title: `Prisma on PostgreSQL, ${rows.toLocaleString("en-US")} rows`,
      depth,
      target: 5,
      source(from) {
        const options = { orderBy, key: "number", where: from ? { number: { gte: from } } : {} };
        return prismaKeyset(prisma.ticket, options as never);
      },
      skip: () => prisma.ticket.findMany({ orderBy, skip: depth, take: PAGE }),
    });
  } finally {
    await prisma.$disconnect();
    await pool.query(`drop schema if exists ${schema} cascade`);
    await pool.end();
  }
}

const url = process.env.TEST_POSTGRES_URL;
if (url) await measure(url, rowsAsked());
else console.log("\nSet TEST_POSTGRES_URL to measure deep pages through Prisma.");
