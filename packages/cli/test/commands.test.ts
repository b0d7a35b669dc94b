// Loading the code costs more than these cases do, so they share one process.
import { describe } from "vitest";

describe("check-command", () => import("./check-command.cases.js"));
describe("check-control-file", () => import("./check-control-file.cases.js"));
describe("collect", () => import("./collect.cases.js"));
describe("config", () => import("./config.cases.js"));
describe("each", () => import("./each.cases.js"));
describe("foreign", () => import("./foreign.cases.js"));
describe("hosts", () => import("./hosts.cases.js"));
describe("output", () => import("./output.cases.js"));
