// `collect --output`, killed with SIGKILL at random moments and resumed each time.
import assert from "node:assert/strict";
import { killAndResume } from "./kills/kill-and-resume.js";
import { printTable } from "./measure/table.js";

const size = { rows: 300_000, kills: 50 };
const { kills, status, lines, exact, mostKept, rewritten } = await killAndResume(size);
printTable(
  "Killed and resumed",
  ["Kills", "Lines", "Each once, in order", "Kept at the last kill", "Lines written again"],
  [[kills, lines, exact ? "yes" : "no", mostKept, rewritten]],
);
assert.deepEqual({ kills, status, exact }, { kills: size.kills, status: 0, exact: true });
