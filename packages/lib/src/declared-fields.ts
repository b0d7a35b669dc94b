import { isRecord } from "./is-record.js";

/** The keywords of JSON Schema, in either dialect, that say which fields a value has. */
interface Node {
  readonly $ref?: string;
  readonly definitions?: Named;
  readonly $defs?: Named;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Node[];
  readonly oneOf?: readonly Node[];
  readonly allOf?: readonly Node[];
  readonly required?: readonly string[];
  readonly properties?: Named;
  readonly patternProperties?: Named;
  readonly additionalProperties?: Node | boolean;
  readonly prefixItems?: readonly Node[];
  readonly items?: Node | readonly Node[] | boolean;
  readonly additionalItems?: Node | boolean;
}
type Named = Readonly<Record<string, Node>>;

/** Told of a field that is not declared: the steps to it, and the fields declared beside it. */
export type OnUndeclared = (path: readonly string[], declared: readonly string[]) => void;

const listOf = (node: unknown): Node[] => (isRecord(node) ? [node] : node === true ? [{}] : []);

function admits(node: Node, value: unknown): boolean {
  const kind = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const types = [node.type ?? kind].flat();
  const choices = node.enum ?? ("const" in node ? [node.const] : undefined);
  const typed = types.includes(kind) || (kind === "number" && types.includes("integer"));
  return typed && (choices?.includes(value) ?? true);
}

/** Enough to tell the branches of a union apart. The value has passed its schema already. */
function fits(node: Node, value: object): boolean {
  const fields = value as Record<string, unknown>;
  return (
    admits(node, value) &&
    (node.required ?? []).every((name) => fields[name] !== undefined) &&
    Object.entries(node.properties ?? {}).every(
      ([name, field]) => fields[name] === undefined || admits(field, fields[name]),
    )
  );
}

function fieldNodes(node: Node, name: string): Node[] {
  const { properties = {}, patternProperties = {} } = node;
  if (Object.hasOwn(properties, name)) return listOf(properties[name]);
  const patterns = Object.entries(patternProperties).filter(([text]) => RegExp(text).test(name));
  return patterns.length > 0 ? patterns.map(([, each]) => each) : listOf(node.additionalProperties);
}

function elementNodes({ prefixItems, items, additionalItems }: Node, index: number): Node[] {
  if (Array.isArray(items)) return listOf(items[index] ?? additionalItems);
  return listOf(prefixItems?.[index] ?? items);
}

/**
 * A copy of the value with only the fields that its JSON Schema declares, at every depth. An object
 * whose schema names no field, such as `unknown`, stays whole.
 */
export function keepDeclared(schema: object, value: unknown, told?: OnUndeclared): unknown {
  const root = schema as Node;
  const resolve = (node: Node): Node =>
    (node.$ref && (root.definitions ?? root.$defs)?.[node.$ref.replace(/.*\//, "")]) || node;

  function applying(given: Node, part: object): Node[] {
    const node = resolve(given);
    const branches = node.anyOf ?? node.oneOf ?? [];
    const fitting = branches.filter((branch) => fits(resolve(branch), part));
    const inner = [...(node.allOf ?? []), ...(fitting.length > 0 ? fitting : branches)];
    return [node, ...inner.flatMap((each) => applying(each, part))];
  }

  function keep(given: readonly Node[], part: unknown, path: readonly string[]): unknown {
    if (typeof part !== "object" || part === null || given.length === 0) return part;
    const nodes = given.flatMap((node) => applying(node, part));
    if (Array.isArray(part)) {
      return part.map((element, index) => {
        const inner = nodes.flatMap((node) => elementNodes(node, index));
        return keep(inner, element, [...path, String(index)]);
      });
    }
    const names = (node: Node): unknown =>
      node.properties ?? node.patternProperties ?? node.additionalProperties;
    if (!nodes.some(names)) return part;

    const declared = nodes.flatMap(({ properties = {} }) => Object.keys(properties));
    const kept: [string, unknown][] = [];
    // The fields of an ORM's row may be getters of its class.
    for (const name of new Set([...Object.keys(part), ...declared])) {
      const field = (part as Record<string, unknown>)[name];
      if (field === undefined) continue;
      const inner = nodes.flatMap((node) => fieldNodes(node, name));
      if (inner.length > 0) kept.push([name, keep(inner, field, [...path, name])]);
      else told?.([...path, name], declared);
    }
    return Object.fromEntries(kept);
  }

  return keep([root], value, []);
}
