// Fills the marked code blocks of Markdown files from the programs under examples/.
// With --check it changes nothing, and fails where a block is stale or is quoted from no program.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const BLOCK = /(<!-- example: ([^#\s]+)(?:#(\S+))? -->\s+)?```ts\n([\s\S]*?)```/g;
const MARKER = /^\s*\/\/ #(end)?region\b/;

/** Every region of that name, joined, so that imports can be quoted with the code that uses them. */
function quote(path, region) {
  const text = readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
  const pattern = new RegExp(`^( *)// #region ${region}\\n([\\s\\S]*?)^\\1// #endregion`, "gm");
  const parts = region
    ? [...text.matchAll(pattern)].map(([, indent, code]) =>
        code.replace(new RegExp(`^${indent}`, "gm"), ""),
      )
    : [text];
  if (parts.length === 0) throw new Error(`${path} has no region ${region}.`);
  const lines = parts.map((part) => `${part.trim()}\n`).join("\n");
  return lines
    .split("\n")
    .filter((line) => !MARKER.test(line))
    .join("\n");
}

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});

function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

for (const file of positionals) {
  const before = readFileSync(file, "utf8");
  const after = before.replace(BLOCK, (block, marker, path, region) => {
    if (marker) return `${marker}\`\`\`ts\n${quote(path, region)}\`\`\``;
    complain(`${file} has a TypeScript block that no example backs.`);
    return block;
  });
  if (after === before) continue;
  if (values.check) complain(`${file} is stale. Run: node scripts/sync-examples.mjs ${file}`);
  else writeFileSync(file, after);
}
