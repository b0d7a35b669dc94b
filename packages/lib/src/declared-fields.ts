import { isRecord } from "./is-record.js";
import { valueAt } from "./value-at.js";

/** The keywords of JSON Schema, in either dialect, that say which fields a value has. */
interface Node {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly pattern?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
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

function inRange(node: Node, value: number): boolean {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = node;
  const { maximum = Infinity, exclusiveMaximum = Infinity } = node;
  return (
    value >= minimum && value > exclusiveMinimum && value <= maximum && value < exclusiveMaximum
  );
}

function admits(node: Node, value: unknown): boolean {
  const kind = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const types = [node.type ?? kind].flat();
  const choices = node.enum ?? ("const" in node ? [node.const] : undefined);
  const typed = types.includes(kind) || (kind === "number" && types.includes("integer"));
  if (!typed || choices?.includes(value) === false) return false;
  if (typeof value === "number") return inRange(node, value);
  return (
    typeof value !== "string" || node.pattern === undefined || RegExp(node.pattern).test(value)
  );
}

/** Enough to tell the branches of a union apart. */
function fits(node: Node, value: unknown): boolean {
  if (!admits(node, value) || node.anyOf?.some((branch) => fits(branch, value)) === false)
    return false;
  if (typeof value !== "object" || value === null) return true;
  const fields = value as Record<string, unknown>;
  return (
    (node.required ?? []).every((name) => fields[name] !== undefined) &&
    Object.entries(node.properties ?? {}).every(
      ([name, field]) => fields[name] === undefined || fits(field, fields[name]),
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

  function resolve(node: Node): Node {
    const steps = node.$ref?.split("/").slice(1);
    const target = steps
      ?.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"))
      .reduce<unknown>(valueAt, root);
    return isRecord(target) && target !== node ? resolve(target) : node;
  }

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
