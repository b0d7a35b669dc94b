import { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll } from "vitest";
import { postgresStore } from "../src/postgres/index.js";
import { storeSuite } from "./suite.js";

const database = new PGlite();
const store = postgresStore(database, { timeoutMs: 50_000 });
beforeAll(() => database.waitReady);
afterAll(() => database.close());
storeSuite(() => store);
