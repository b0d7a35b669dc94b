// Walks over changing data, judged by an oracle. It fails where the promise is not kept.
//   --walks N, --from SEED  which seeds to run: by default a million, from 0
//   --only WORDS            only scenarios with this tool, paging or quirk, such as ours,offset
//   --against CHECKOUT      also runs the built library of another checkout, on the same seeds
//   --processes N           by default one for each core
//   --seed SEED             replays one walk, and prints every request and change
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { inspect, parseArgs } from "node:util";
import { libraryIn, THIS_CHECKOUT } from "../../tests/simulator/library.js";
import { scenarioOf, type Scenario } from "../../tests/simulator/scenario.js";
import { addScore, scoreSeeds, seedsFrom, type Score } from "../../tests/simulator/score.js";
import { simulatorOf } from "../../tests/simulator/simulator.js";
import { shortfalls } from "../../tests/simulator/targets.js";
import { inRepository } from "./measure/programs.js";
import { printFaults, printScore } from "./simulate/report.js";

const { values } = parseArgs({
  options: {
    walks: { type: "string", default: "1000000" },
    from: { type: "string", default: "0" },
    only: { type: "string" },
    against: { type: "string" },
    processes: { type: "string", default: String(availableParallelism()) },
    seed: { type: "string", multiple: true },
    share: { type: "string" },
  },
});

function whole(name: keyof typeof values, text = String(values[name])): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new TypeError(`--${name} must be a whole number.`);
}

const simulate = simulatorOf(THIS_CHECKOUT);
const earlier = values.against ? simulatorOf(await libraryIn(values.against)) : undefined;

async function replay(seed: number): Promise<void> {
  const scenario = scenarioOf(seed);
  console.log(inspect(scenario, { breakLength: Infinity, compact: true }));
  for (const each of earlier ? [simulate, earlier] : [simulate]) {
    if (each === earlier) console.log(`\nWith ${values.against ?? ""}:`);
    const { finding, missing, repeated } = await each(scenario, console.log);
    console.log(`${finding}; stable rows missing [${missing.join()}], twice [${repeated.join()}]`);
  }
}

function scoreShare(share: number): Promise<[Score, Score]> {
  const words = values.only?.split(",") ?? [];
  const only = ({ tool, api, quirk }: Scenario): boolean =>
    words.every((word) => word === tool || word === api.paging || word === quirk);
  const seeds = seedsFrom(whole("from") + share, whole("walks") - share, whole("processes"));
  return scoreSeeds(seeds, simulate, { earlier, only });
}

async function scoreInChild(share: number): Promise<[Score, Score]> {
  const args = [...process.argv.slice(2), `--share=${share}`];
  const child = fork(inRepository("bench/src/simulate.ts"), args);
  child.once("exit", (code) => code && process.exit(code));
  const [scores] = (await once(child, "message")) as [[Score, Score]];
  child.disconnect();
  return scores;
}

if (values.seed !== undefined) {
  for (const seed of values.seed) await replay(whole("seed", seed));
} else if (values.share !== undefined) {
  // Also where the parent was stopped.
  process.once("disconnect", () => process.exit());
  process.send?.(await scoreShare(whole("share")));
} else {
  const shares = await Promise.all(
    Array.from({ length: whole("processes") }, (_, share) =>
      share === 0 ? scoreShare(0) : scoreInChild(share),
    ),
  );
  const score = shares.map(([ours]) => ours).reduce(addScore);
  printScore("Simulated walks", score);
  if (earlier) printScore("The other checkout", shares.map(([, other]) => other).reduce(addScore));
  printFaults(score);
  for (const shortfall of shortfalls(score)) {
    console.error(`Not met: ${shortfall}`);
    process.exitCode = 1;
  }
}
