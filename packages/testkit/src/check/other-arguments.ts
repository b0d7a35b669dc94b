import { valueAt } from "@mcp-pagination/lib";
import type { CheckedTool } from "./options.js";
import type { Args, Subject } from "./subject.js";

const PAGING = ["continuation", "pageSize", "fields"];
const MOST = 4;

/** A value that the schema is likely to take, and that is neither the given one nor the default. */
function otherValue(schema: unknown, given: unknown): unknown {
  const current = given ?? valueAt(schema, "default");
  const choices = valueAt(schema, "enum");
  if (Array.isArray(choices)) return choices.findLast((choice) => choice !== current);
  if (Array.isArray(current) && current.length > 1) return current.slice(1);
  const type = current === undefined ? valueAt(schema, "type") : typeof current;
  if (Array.isArray(current) || type === "array") {
    const only: unknown = Array.isArray(current) ? current[0] : undefined;
    const other = otherValue(valueAt(schema, "items"), only);
    return other === undefined ? undefined : [other];
  }
  if (type === "boolean") return !current;
  if (type === "number" || type === "integer") return Number(current ?? 0) + 1;
  return type === "string" ? `${typeof current === "string" ? current : ""}x` : undefined;
}

/** The arguments with one changed at a time, those that the caller gave first. */
export function otherArguments(
  tool: CheckedTool,
  kind: Subject["kind"],
  definition: unknown,
): Args[] {
  const { args = {}, otherArgs } = tool;
  if (otherArgs) return [otherArgs];
  // In a tool that can do more than list, a guessed argument could turn a read into a write.
  const hints = valueAt(definition, "annotations");
  const writes =
    valueAt(hints, "readOnlyHint") === false || valueAt(hints, "destructiveHint") === true;
  if (kind !== "contract" || writes) return [];

  const properties = valueAt(valueAt(definition, "inputSchema"), "properties") ?? {};
  return [...new Set([...Object.keys(args), ...Object.keys(properties)])]
    .filter((name) => !PAGING.includes(name))
    .flatMap((name) => {
      const value = otherValue(valueAt(properties, name), args[name]);
      return value === undefined ? [] : [{ ...args, [name]: value }];
    })
    .slice(0, MOST);
}
