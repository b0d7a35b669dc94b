// A registry accepts provenance only from a package that names the repository which built it.
import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { packages, root } from "./manifests.mjs";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) throw new Error("Packages are published by the release workflow alone.");

for (const { folder, ...manifest } of packages) {
  const url = `git+${server}/${name}.git`;
  const repository = { type: "git", url, directory: relative(root, folder) };
  const text = JSON.stringify({ ...manifest, repository }, null, 2);
  writeFileSync(join(folder, "package.json"), `${text}\n`);
}
