// Loading the code costs more than these cases do, so they share one process.
import { describe } from "vitest";
// Here, so that its folder outlasts every group.
import "./support/databases.js";

describe("access", () => import("./access.cases.js"));
describe("consistency", () => import("./consistency.cases.js"));
describe("csv", () => import("./csv.cases.js"));
describe("cutoff", () => import("./cutoff.cases.js"));
describe("http", () => import("./http.cases.js"));
describe("storage", () => import("./storage.cases.js"));
describe("tools", () => import("./tools.cases.js"));
