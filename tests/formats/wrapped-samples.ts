import { readdirSync } from "node:fs";
import { root } from "../support/programs.js";

const folder = `${root}tests/formats/wrapped/`;

export const samples = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => /\.(jsonc?|toml)$/.test(name))
  .map((name) => ({ name, path: folder + name }));
