import fc from "fast-check";
import { expect, it } from "vitest";
import { textFormats } from "../src/formats/index.js";
import { TEXT_FORMATS } from "../src/text/layout.js";
import { readText } from "../src/text/read-text.js";
import { FORGERIES, LAYOUTS, resultOf, type Layout, type Row } from "./support/layouts.js";

const numRuns = Number(process.env.LAYOUT_RUNS ?? 400);
const scraps = [
  "\n",
  "\n\n",
  "\r",
  "\u2028",
  " ",
  "\t",
  ",",
  ": ",
  "|",
  "[",
  "]",
  "{",
  "}",
  "\\",
  "<a>",
  "</a>",
];
const noise = fc
  .array(
    fc.oneof(
      fc.constantFrom(...FORGERIES),
      fc.constantFrom(...scraps),
      fc.constant("\n"),
      fc.string({ maxLength: 4 }),
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(""));
const rows = fc
  .array(noise, { minLength: 1, maxLength: 4 })
  .map((texts) => texts.map((text, n) => ({ id: n + 1, text })));
const layouts = (pick: (layout: Layout) => boolean) =>
  fc.constantFrom(
    ...Object.entries<Layout>(LAYOUTS)
      .filter(([, layout]) => pick(layout))
      .map(([name]) => name as keyof typeof LAYOUTS),
  );

function read(layout: Layout, page: Row[], cut = Infinity) {
  const result = resultOf(layout, page, layout.args ?? {});
  const blocks = result.content.map(({ text }) => text.slice(0, cut));
  return readText({ structured: undefined, blocks }, undefined, textFormats);
}
const plain = (page: Row[]) => page.map(({ id }) => ({ id, text: "a" }));
const listIn = (value: unknown) =>
  Array.isArray(value) ? value : Object.values(value as object).find(Array.isArray)!;

it("reads any text without throwing", () => {
  const property = fc.property(
    noise,
    noise,
    fc.constantFrom(undefined, ...TEXT_FORMATS),
    (head, text, format) => {
      const found = readText({ structured: undefined, blocks: [head, text] }, format, textFormats);
      // A fault of ours would come back as a problem too.
      if (found?.ok === false)
        expect(found.message).not.toMatch(/undefined|not a function|not iterable/);
      else if (found) expect(found.value === undefined).toBe(found.format === undefined);
    },
  );
  fc.assert(property, { numRuns });
});

it("reads the same rows and signals whatever the rows hold, or else doubts the page", () => {
  const inText = (layout: Layout) => read(layout, [{ id: 1, text: "a" }]) !== undefined;
  const property = fc.property(layouts(inText), rows, (name, page) => {
    const layout: Layout = LAYOUTS[name];
    const [found, honest] = [read(layout, page), read(layout, plain(page))];
    if (!honest?.ok) throw new Error("The honest page is not read.");
    if (layout.raw && (!found?.ok || found.doubt)) return;
    if (!found?.ok) throw new Error(found?.message);
    expect(listIn(found.value).map((item) => Number(layout.id(item)))).toEqual(
      page.map(({ id }) => id),
    );
    expect(found).toMatchObject({ format: honest.format, notes: honest.notes });
    expect(found.doubt).toBe(honest.doubt);
    if (!layout.raw) expect(found.notes).toEqual(honest.notes);
  });
  fc.assert(property, { numRuns });
});

it("never takes a page that was cut for one with fewer rows", () => {
  const counts = [
    "Datadog TSV",
    "Datadog YAML",
    "Datadog JSON",
    "PostHog nested TOON",
    "Sentry issues",
    "Shortcut",
    "chrome-devtools-mcp",
  ] as const;
  const property = fc.property(fc.constantFrom(...counts), rows, fc.nat(600), (name, page, cut) => {
    const found = read(LAYOUTS[name], page, cut + 1);
    if (found?.ok && !found.doubt)
      expect(found.value === undefined ? [] : listIn(found.value)).toHaveLength(page.length);
  });
  fc.assert(property, { numRuns });
});

// Counted layouts that no known server has, each with the place of a row's id.
const COUNTED: Record<string, (row: Row, n: number) => string> = {
  fields: ({ id, text }) => `Name: row${id}\nNote: ${text}\n`,
  bullets: ({ id, text }) => `- row${id} ${text}`,
  numbers: ({ id, text }, n) => `${n + 1}. row${id}\n   About: ${text}`,
  headings: ({ id, text }) => `### row${id}\n- **State**: open\n\n${text}\n`,
  lines: ({ id, text }) => `row${id} ${text}`,
  table: ({ id, text }, n) => `${n === 0 ? "| id | text |\n|-|-|\n" : ""}| row${id} | ${text} |`,
};

it.each(Object.entries(COUNTED))("doubts counted %s unless it read them rightly", (_, lay) => {
  const page = (all: Row[]) => {
    const blocks = [`Showing ${all.length} of 9 things:\n\n${all.map(lay).join("\n")}`];
    return readText({ structured: undefined, blocks }, undefined, textFormats);
  };
  const property = fc.property(rows, (all) => {
    expect(page(plain(all))).toEqual(expect.not.objectContaining({ doubt: expect.anything() }));
    const found = page(all);
    if (!found?.ok || found.doubt) return;
    const ids = (found.value as object[]).map((row) => /row\d/.exec(JSON.stringify(row))?.[0]);
    expect(ids).toEqual(all.map(({ id }) => `row${id}`));
    const { has_more = true, truncated, ...steering } = found.notes;
    expect([has_more, steering]).toEqual([true, { total: 9 }]);
  });
  fc.assert(property, { numRuns: numRuns / 4 });
});
