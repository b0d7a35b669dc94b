import { isRecord } from "./is-record.js";

function follow(value: unknown, steps: readonly string[]): unknown {
  let here = value;
  for (const [index, step] of steps.entries()) {
    if (step === "*" && Array.isArray(here)) {
      const rest = steps.slice(index + 1);
      const found = here.map((each) => (each === null ? null : follow(each, rest)));
      return found.includes(undefined) ? undefined : found;
    }
    if (typeof here !== "object" || here === null) return undefined;
    if (!Object.hasOwn(here, step)) {
      const dotted = steps.slice(index).join(".");
      return Object.hasOwn(here, dotted) ? (here as Record<string, unknown>)[dotted] : undefined;
    }
    here = (here as Record<string, unknown>)[step];
  }
  return here;
}

/** The value at a dotted path. "" is the value itself, and a field named with dots wins. */
export function valueAt(value: unknown, path: string): unknown {
  if (isRecord(value) && Object.hasOwn(value, path)) return value[path];
  return path === "" ? value : follow(value, path.split("."));
}
