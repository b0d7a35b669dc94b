// What settles a doubt. A server chooses its names, so they are quoted like any of its text.
import { quote } from "../quote.js";

const set = (field: string): string => `set \`${field}\` in a profile.`;

export const among = (paths: string[]): string =>
  `Several arrays could be the items (${quote(paths.join(", "))}): ${set("items")}`;
export const held = (argument: string): string =>
  `The arguments hold a position. Leave "${quote(argument)}" out, or ${set("step")}`;

export const NO_STEP = `No known argument asks for the next page: ${set("step")}`;
export const NO_DEFINITION = `The tool is unknown: pass \`definition\`, or ${set("step")}`;
export const UNFILLED = `No answer held a token. If the last page has none, ${set("step.omittedAtEnd")}`;
export const SILENT = `If one call returns everything, ${set("whole")}`;
export const LIMIT_ONLY = `It takes only a limit, and may clamp it. ${SILENT}`;
export const UNUSED_SIZE = `The page size has no effect: if an argument takes one, ${set("size")}`;
