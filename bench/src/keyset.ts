// What a page of 100 costs deep in a table, and what a whole walk costs beside the bare query.
// Usage: tsx bench/src/keyset.ts [ROWS]. The first part needs TEST_POSTGRES_URL.
import { deepPages } from "./keyset/deep-pages.js";
import { sqliteWalks } from "./keyset/sqlite-walks.js";

const rows = Number(process.argv[2] ?? 1_000_000);
if (!Number.isSafeInteger(rows) || rows < 10_000) throw new Error("ROWS must be 10000 or more.");

const url = process.env.TEST_POSTGRES_URL;
if (url) await deepPages(url, rows);
else console.log("\nSet TEST_POSTGRES_URL to measure deep pages on PostgreSQL.");
await sqliteWalks(Math.floor(rows / 10));
