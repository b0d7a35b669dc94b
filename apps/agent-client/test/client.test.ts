// Loading the code costs more than these cases do, so they share one process.
import { describe } from "vitest";

describe("report", () => import("./report.cases.js"));
describe("unfinished", () => import("./unfinished.cases.js"));
