import { field } from "./fields.js";
import type { CheckedTool } from "./options.js";
import type { Args } from "./subject.js";

const PAGING = ["continuation", "pageSize"];
const MOST = 4;

/** A value that the schema is likely to take, and that is neither the given one nor the default. */
function otherValue(schema: unknown, given: unknown): unknown {
  const current = given ?? field(schema, "default");
  const choices = field(schema, "enum");
  if (Array.isArray(choices)) return choices.findLast((choice) => choice !== current);
  if (Array.isArray(current) && current.length > 1) return current.slice(1);
  const type = current === undefined ? field(schema, "type") : typeof current;
  if (Array.isArray(current) || type === "array") {
    const only: unknown = Array.isArray(current) ? current[0] : undefined;
    const other = otherValue(field(schema, "items"), only);
    return other === undefined ? undefined : [other];
  }
  if (type === "boolean") return !current;
  if (type === "number" || type === "integer") return Number(current ?? 0) + 1;
  return type === "string" ? `${typeof current === "string" ? current : ""}x` : undefined;
}

/** The arguments with one changed at a time, those that the caller gave first. */
export function otherArguments(tool: CheckedTool, definition: unknown): Args[] {
  const { args = {}, otherArgs, profile } = tool;
  if (otherArgs) return [otherArgs];
  // In a tool that can do more than list, a guessed argument could turn a read into a write.
  const hints = field(definition, "annotations");
  const writes = field(hints, "readOnlyHint") === false || field(hints, "destructiveHint") === true;
  if (profile !== undefined || writes) return [];

  const properties = field(field(definition, "inputSchema"), "properties") ?? {};
  return [...new Set([...Object.keys(args), ...Object.keys(properties)])]
    .filter((name) => !PAGING.includes(name))
    .flatMap((name) => {
      const value = otherValue(field(properties, name), args[name]);
      return value === undefined ? [] : [{ ...args, [name]: value }];
    })
    .slice(0, MOST);
}
