import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.mjs";

export { root };

export const manifestIn = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const workspacesIn = (parent) =>
  readdirSync(join(root, parent))
    .map((name) => join(root, parent, name))
    .map((folder) => ({ folder, ...manifestIn(folder) }));

/** The manifests of the published packages and of the samples, each with its folder. */
export const packages = workspacesIn("packages").filter((manifest) => !manifest.private);
export const apps = workspacesIn("apps");

/** A package's exports that are code. */
export const entryPoints = ({ exports = {} }) =>
  Object.entries(exports).filter(([, target]) => typeof target === "object");
