// Installs what would be published into empty projects, as a user would.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { entryPoints, manifestIn, packages, root } from "../../scripts/manifests.mjs";
import { countThroughProxy, followReadme } from "./readme.mjs";
import { run } from "./shell.mjs";

const scratch = mkdtempSync(join(tmpdir(), "install-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

const CHOSEN_BY_THE_USER =
  "@modelcontextprotocol pg mysql2 libsql better-sqlite3 node-sqlite3-wasm kysely drizzle-orm knex postgres mongodb @prisma @libsql redis ioredis".split(
    " ",
  );
const tool = (name) => join(root, "tests/node_modules/.bin", name);
const tarballOf = ({ name, version }) =>
  join(scratch, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
const bin = (project, name, ...args) =>
  run(project, join(project, "node_modules/.bin", name), ...args);

function withSiblings(manifest) {
  const siblings = packages.filter(({ name }) => manifest.dependencies?.[name]);
  return [...new Set([tarballOf(manifest), ...siblings.flatMap(withSiblings)])];
}

function add(project, ...specs) {
  run(project, "npm", "install", "--prefer-offline", "--engine-strict", ...specs);
  return project;
}

function newProject(...specs) {
  const project = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  return add(project, ...specs);
}

function lint(tarball) {
  run(root, tool("publint"), "--strict", tarball);
  run(root, tool("attw"), tarball);
}

/** Each entry point must give the same names, and some, to `import` and to `require`. */
function load(project, manifest) {
  const specifiers = entryPoints(manifest).map(([path]) => manifest.name + path.slice(1));
  if (manifest.peerDependencies?.["drizzle-orm"]) add(project, "drizzle-orm@0.45", "mongodb@7");
  const script = `(async () => { for (const name of ${JSON.stringify(specifiers)}) {
    const names = Object.keys(await import(name));
    assert.notEqual(names.length, 0, name);
    assert.deepEqual(Object.keys(require(name)).sort(), names, name);
  } })()`;
  run(project, "node", "--eval", script);
}

run(root, "npm", "run", "tarballs", "--", "--pack-destination", scratch);
for (const manifest of packages) {
  lint(tarballOf(manifest));
  const project = newProject(...withSiblings(manifest));
  const brought = CHOSEN_BY_THE_USER.filter((name) =>
    existsSync(join(project, "node_modules", name)),
  );
  // The command line is itself a client, so it has an SDK.
  assert.deepEqual(brought, manifest.bin ? ["@modelcontextprotocol"] : [], manifest.name);
  load(project, manifest);
  if (manifest.bin) {
    const python = ["python3", join(root, "examples/python/server.py")];
    assert.match(
      bin(project, "mcp-pagination", "check", "--tool", "list_tickets", "--", ...python),
      /^OK/m,
    );
    assert.equal(await countThroughProxy(project, "list_tickets", ...python), 250);
  }
  console.log(`${manifest.name}: installs alone`);
}

for (const zod of ["zod@3.25", "zod@4"]) {
  const ours = packages.filter(({ bin }) => !bin).map(tarballOf);
  const project = newProject(...ours, zod, "@modelcontextprotocol/sdk@1", "node-sqlite3-wasm@0.8");
  cpSync(join(root, "examples/src"), project, { recursive: true });
  const output = run(project, join(root, "node_modules/.bin/tsx"), "quick-start.ts");
  assert.match(output.replace(/\p{Cc}\[\d+m/gu, ""), /2500 complete/);
  console.log(`A paged tool is served and collected on ${zod}`);
}

const all = manifestIn(root);
run(root, "npm", "pack", "--pack-destination", scratch);
lint(tarballOf(all));
const fromGit = mkdtempSync(join(scratch, "readme-"));
await followReadme(fromGit, pathToFileURL(root).href.replace(/\/$/, ""));
console.log("The README's three ways in work from a git URL");

for (const [way, project] of [
  ["a tarball", newProject(tarballOf(all))],
  ["a git URL", fromGit],
]) {
  load(project, all);
  const report = JSON.parse(bin(project, "ticket-report", "--json"));
  assert.equal(report.outcome.state, "complete");
  const server = join(project, "node_modules/.bin/ticket-server");
  const lines = bin(project, "mcp-pagination", "collect", "--tool", "search_tickets", "--", server);
  assert.equal(lines.trim().split("\n").length, report.total);
  assert.equal(await countThroughProxy(project, "search_tickets", server), report.total);
  console.log(`${all.name}: installs from ${way}, and reports ${report.total} tickets`);
}
