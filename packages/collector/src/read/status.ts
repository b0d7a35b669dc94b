// What an answer says of how the call went.
import { maskOpaque } from "@mcp-pagination/lib";
import type { Token } from "../pages.js";
import { quote } from "../quote.js";
import type { Answer } from "./answer.js";
import { words } from "./words.js";

const NAMES = /* @__PURE__ */ words(
  "(?:err|error|status)?(?:message|msg|code) detail note information status stat result ok retryafter",
);
/** The call went well, or the list is over. */
const FINE =
  /^(?:0|2\d\d|ok|true|false|)$|\b(?:no|0|zero|empty|nothing|end|last|all|not found|out of range|success\w*|complete\w*|done|finished)\b/i;
const MOST = 5;

/** Its codes and messages, quoted, less those that say that all is well. */
export function statusOf({ fields }: Answer, tokens: readonly (Token | undefined)[]): string[] {
  return fields
    .filter(({ name, value }) => NAMES.test(name) && /^(?:string|number)$/.test(typeof value))
    .map(({ name, spelled, value }) => ({ name, spelled, text: String(value).slice(0, 200) }))
    .filter(({ name, text }) => name === "ok" || !FINE.test(text.replaceAll("_", " ")))
    .slice(0, MOST)
    .map(({ spelled, text }) => quote(maskOpaque(`${spelled}: ${text}`), tokens, 120));
}
