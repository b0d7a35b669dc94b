import type { TextFormats } from "../text/layout.js";
import { delimited } from "./delimited.js";
import { table } from "./table.js";
import { toon } from "./toon.js";
import { yaml } from "./yaml.js";

/** Reads lists that come as CSV, TSV, a Markdown table, TOON or YAML. Pass it as `formats`. */
export const textFormats: TextFormats = { delimited, table, toon, yaml };
