import assert from "node:assert/strict";
import { abilityCases } from "./ability-cases.js";
import type { SourceCase, SourceFixture, SourceSuiteOptions } from "./options.js";
import { walkCases } from "./walk-cases.js";

const LEAST_ITEMS = 10;

/** The cases that a `Source` must pass. */
export function sourceSuite<Item>(options: SourceSuiteOptions<Item>): SourceCase[] {
  const { abilities } = options;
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
  ];

  return cases.map(([name, test]) => ({
    name,
    async run() {
      const fixture = await options.open();
      try {
        const expected = [...fixture.expected];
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
