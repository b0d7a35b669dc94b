export type { TextFormats } from "../text/layout.js";
export { textFormats } from "./text-formats.js";
