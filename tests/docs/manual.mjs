// The manual's pages, and their fenced blocks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/manifests.mjs";

const inside = (folder, options) =>
  readdirSync(join(root, folder), options).map((name) => `${folder}/${name}`);

export const pages = inside("docs", { recursive: true }).filter((path) => path.endsWith(".md"));
const readmes = [...inside("packages"), ...inside("apps")].map((path) => `${path}/README.md`);
export const manual = ["README.md", ...pages, ...readmes];

const BLOCK = /(?:<!-- (\w+): (\S+) -->\s+)?^( *)(`{3,}|~{3,})(\w*).*\n([^]*?)^\3\4$/gm;

/**
 * `marker` and `name` are from a comment such as `<!-- file: server.mjs -->`. `previous` is the block
 * before, if it is under the same heading, and `after` is the rest of the page.
 */
function blocksOf(file) {
  const page = readFileSync(join(root, file), "utf8");
  const found = [];
  let [end, section] = [0, ""];
  for (const match of page.matchAll(BLOCK)) {
    const [whole, marker, name, , , language, text] = match;
    const heading = page
      .slice(end, match.index)
      .match(/(?<=^#+ ).*/gm)
      ?.at(-1);
    const previous = heading ? undefined : found.at(-1);
    const place = `${file}:${page.slice(0, match.index).split("\n").length}`;
    [end, section] = [match.index + whole.length, heading ?? section];
    found.push({
      file,
      place,
      section,
      marker,
      name,
      language,
      text,
      previous,
      after: page.slice(end),
    });
  }
  return found;
}

export const blocks = manual.flatMap(blocksOf);

/** A block's commands, without comments, each on one line. */
export function commandsIn({ language, text }) {
  const lines = text.replace(/\\\n\s*/g, "").split("\n");
  if (language === "console")
    return lines.filter((line) => line.startsWith("$ ")).map((line) => line.slice(2));
  return language === "sh"
    ? lines.map((line) => line.replace(/(^|\s+)#.*/, "")).filter(Boolean)
    : [];
}

/** The README from its install to its last section, which `tests/release/readme.mjs` follows. */
export const readmeSteps = blocks.filter(
  ({ file, section }) =>
    file === "README.md" && !["mcp-pagination", "From a clone"].includes(section),
);

export const invoicesTable = blocks.find(({ text }) => text.startsWith("create table invoices"));

/** These install or build, so `tests/release/npm-commands.mjs` runs them. */
export const npmBlocks = blocks.filter(
  (block) =>
    !readmeSteps.includes(block) &&
    commandsIn(block).length > 0 &&
    commandsIn(block).every((line) => line.startsWith("npm ")),
);

/** The example whose output a block shows: the one that it names, or else the one that it follows. */
export function exampleShownBy({ language, marker, name, previous }) {
  if (marker === "output") return name;
  const follows = ["text", "json"].includes(language) && previous?.marker === "example";
  return follows ? previous.name.replace(/#.*/, "") : undefined;
}
