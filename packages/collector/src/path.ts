import { isRecord, valueAt } from "@mcp-pagination/lib";

export { valueAt };

/** A copy of the arguments with a value at a dotted path. Undefined removes it. */
export function withValueAt(
  target: Readonly<Record<string, unknown>>,
  path: string,
  value: unknown,
): Record<string, unknown> {
  if (value === undefined && valueAt(target, path) === undefined) return { ...target };
  const [field = "", ...rest] = Object.hasOwn(target, path) ? [path] : path.split(".");
  const { [field]: inner, ...others } = target;
  const placed =
    rest.length === 0 ? value : withValueAt(isRecord(inner) ? inner : {}, rest.join("."), value);
  return placed === undefined ? others : { ...others, [field]: placed };
}
