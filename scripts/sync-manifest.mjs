// Writes the parts of the root package.json that follow from the workspaces that it bundles: its
// version, exports and outside dependencies. With --check it only fails where they are stale.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parse } from "yaml";
import { apps, entryPoints, manifestIn, packages, root } from "./manifests.mjs";

const { catalog } = parse(readFileSync(join(root, "pnpm-workspace.yaml"), "utf8"));
const subpath = ({ name }, path) => name.replace("@mcp-pagination/", "") + path.slice(1);

const code = packages.flatMap((each) => entryPoints(each).map(([path]) => subpath(each, path)));
const data = packages.flatMap((each) =>
  Object.entries(each.exports ?? {})
    .filter(([path, target]) => typeof target === "string" && path !== "./package.json")
    .map(([path, target]) => [
      subpath(each, path),
      relative(root, join(each.folder, target)).replaceAll("\\", "/"),
    ]),
);

const target = (name) => ({
  import: { types: `./dist/${name}.d.ts`, default: `./dist/${name}.js` },
  require: { types: `./dist/${name}.d.cts`, default: `./dist/${name}.cjs` },
});

function outside(field) {
  const entries = [...packages, ...apps]
    .flatMap((each) => Object.entries(each[field] ?? {}))
    .filter(([, range]) => !range.startsWith("workspace:"))
    .map(([name, range]) => [name, range === "catalog:" ? catalog[name] : range]);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}

const dependencies = Object.fromEntries(outside("dependencies"));
const peers = outside("peerDependencies").filter(([name]) => !(name in dependencies));

const manifest = {
  ...manifestIn(root),
  version: packages[0].version,
  files: ["dist", ...data.map(([, file]) => file)],
  exports: Object.fromEntries([
    ...code.map((name) => [`./${name}`, target(name)]),
    ...data.map(([name, file]) => [`./${name}`, `./${file}`]),
    ["./package.json", "./package.json"],
  ]),
  typesVersions: {
    "*": Object.fromEntries([
      ...code.map((name) => [name, [target(name).require.types]]),
      ...data.map(([name, file]) => [name, [`./${file}`]]),
    ]),
  },
  dependencies,
  peerDependencies: Object.fromEntries(peers),
  peerDependenciesMeta: Object.fromEntries(peers.map(([name]) => [name, { optional: true }])),
};

const file = join(root, "package.json");
const text = `${JSON.stringify(manifest, null, 2)}\n`;
if (!process.argv.includes("--check")) {
  writeFileSync(file, text);
} else if (text !== readFileSync(file, "utf8")) {
  console.error("package.json is stale. Run: node scripts/sync-manifest.mjs");
  process.exitCode = 1;
}
