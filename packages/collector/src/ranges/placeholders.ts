import type { Part } from "./parts.js";
import type { Scale } from "./scale.js";

type Arguments = Readonly<Record<string, unknown>>;

const PLACEHOLDER = /\{\{\s*(from|to)\s*\}\}/g;

/** Gives the arguments for one part. It throws where they could not say both of its bounds. */
export function filler(args: Arguments, scale: Scale): (part: Part) => Record<string, unknown> {
  const json = JSON.stringify(args);
  const named = new Set(Array.from(json.matchAll(PLACEHOLDER), ([, name]) => name));
  if (named.size < 2) {
    throw new TypeError(
      'A range needs both {{from}} and {{to}} in the arguments, as in {"q":"created:{{from}}..{{to}}"}.',
    );
  }
  return ({ low, high }) =>
    JSON.parse(json, (_, value: unknown) => {
      if (typeof value !== "string") return value;
      const text = value.replace(PLACEHOLDER, (_all, name) =>
        scale.spell(name === "from" ? low : high),
      );
      const alone = scale.integers && value.match(PLACEHOLDER)?.[0] === value;
      return alone && Number.isSafeInteger(Number(text)) ? Number(text) : text;
    }) as Record<string, unknown>;
}
