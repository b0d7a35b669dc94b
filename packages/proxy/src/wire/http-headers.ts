import { headerValue, paramHeaders } from "@mcp-pagination/lib";
import type { Notice, Request } from "./message.js";

/** The parameter that `Mcp-Name` repeats, by method or by family of methods. */
const NAMED_BY: readonly [RegExp, string][] = [
  [/^(?:tools\/call|prompts\/get|events\/(?:poll|stream|subscribe|unsubscribe))$/, "name"],
  [/^resources\/read$/, "uri"],
  [/^tasks\/(?:get|update|cancel)$/, "taskId"],
];

/** From revision 2026-07-28, headers repeat parts of the body, for whatever routes it. */
export function routingHeaders(
  { method, params }: Request | Notice,
  inputSchema: unknown,
): Record<string, string> {
  const field = NAMED_BY.find(([methods]) => methods.test(method))?.[1];
  const name = field && params[field];
  return {
    "mcp-method": headerValue(method),
    ...(typeof name === "string" && { "mcp-name": headerValue(name) }),
    ...paramHeaders(inputSchema, params.arguments),
  };
}
