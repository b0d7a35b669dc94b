export type { TextFormats, TextTable } from "../read/text-formats.js";
export { textFormats } from "./text-formats.js";
