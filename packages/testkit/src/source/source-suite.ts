import assert from "node:assert/strict";
import { refuseUnknown } from "@mcp-pagination/lib";
import { abilityCases } from "./ability-cases.js";
import { anchorCases, wholeOf } from "./awkward-cases.js";
import { awkwardRows } from "./awkward-rows.js";
import type {
  LoadedSuiteOptions,
  SourceCase,
  SourceFixture,
  SourceSuiteOptions,
} from "./options.js";
import { walkCases } from "./walk-cases.js";

const LEAST_ITEMS = 10;

/** The cases that a `Source` must pass, over rows that are made to show a loss. */
export function sourceSuite<Item>(options: LoadedSuiteOptions<Item>): SourceCase[];
/** The same over rows of your own, which show only the faults that they provoke. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- each form has its own advice
export function sourceSuite<Item>(options: SourceSuiteOptions<Item>): SourceCase[];
export function sourceSuite<Item>(
  options: LoadedSuiteOptions<Item> | SourceSuiteOptions<Item>,
): SourceCase[] {
  const { abilities } = options;
  const ownRows = "open" in options;
  refuseUnknown("sourceSuite", options, ["abilities", ownRows ? "open" : "load"]);
  if (!ownRows && typeof options.load !== "function") {
    throw new TypeError("sourceSuite needs load(rows), or open() for rows of your own.");
  }
  if (!abilities.every((ability) => Object.hasOwn(abilityCases, ability))) {
    throw new TypeError('abilities may hold "live", "readAll" and "lookup".');
  }

  function declared(fixture: SourceFixture<Item>): void {
    const source = fixture.source();
    const has = {
      live: source.consistency !== "best-effort",
      readAll: source.readAll !== undefined,
      lookup: source.lookup !== undefined,
    };
    const actual = Object.entries(has).flatMap(([ability, present]) => (present ? [ability] : []));
    const mend = `List exactly the source's abilities: ${JSON.stringify(actual)}.`;
    assert.deepEqual(new Set(abilities), new Set(actual), mend);
  }

  const cases: [string, (fixture: SourceFixture<Item>) => unknown][] = [
    ["has the abilities listed, and no others", declared],
    ...Object.entries(walkCases),
    ...abilities.flatMap((ability) => Object.entries(abilityCases[ability])),
    ...(!ownRows && abilities.includes("live") ? Object.entries(anchorCases) : []),
  ];

  return cases.map(([name, test]) => ({
    name,
    async run() {
      const rows = awkwardRows();
      const { length } = rows;
      const fixture = ownRows ? await options.open() : await options.load(rows);
      try {
        const expected = ownRows ? [...(fixture.expected ?? [])] : await wholeOf(fixture, length);
        assert(expected.length >= LEAST_ITEMS, `The fixture needs ${LEAST_ITEMS} items or more.`);
        // The copy stays whole where `expected` is the very array that `remove` changes.
        await test({
          expected,
          source: () => fixture.source(),
          remove: fixture.remove?.bind(fixture),
        });
      } finally {
        await fixture.close?.();
      }
    },
  }));
}
