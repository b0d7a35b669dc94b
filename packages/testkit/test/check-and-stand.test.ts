// Loading the code costs more than these cases do, so they share one process.
import { describe } from "vitest";

describe("check-against", () => import("./check-against.cases.js"));
describe("check-detected", () => import("./check-detected.cases.js"));
describe("check-faults", () => import("./check-faults.cases.js"));
describe("check-foreign", () => import("./check-foreign.cases.js"));
describe("check-proof", () => import("./check-proof.cases.js"));
describe("official-clients", () => import("./official-clients.cases.js"));
describe("readable-tokens", () => import("./readable-tokens.cases.js"));
describe("stand", () => import("./stand.cases.js"));
