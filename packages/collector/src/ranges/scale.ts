import { clip } from "@mcp-pagination/lib";

/** The bounds as steps of their own unit (a day, a second, 1), from 0 at `from` to `last` at `to`. */
export interface Scale {
  readonly last: bigint;
  readonly integers: boolean;
  /** A step, spelt as the caller spelt the bounds. */
  spell(step: bigint): string;
}

interface Bound {
  readonly kind: "an integer" | "a date" | "an instant" | "an instant with no time zone";
  /** Milliseconds, or the integer itself. */
  readonly value: bigint;
  readonly unit: bigint;
  spell(value: bigint): string;
}

const TIME =
  /^(\d{4})([-/])(\d\d)\2(\d\d)(?:([T ])(\d\d:\d\d)(:\d\d)?(\.\d{1,9})?(Z|[+-]\d\d:?\d\d)?)?$/;

function integerBound(text: string): Bound | undefined {
  if (!/^-?\d{1,40}$/.test(text)) return undefined;
  const width = text.startsWith("0") ? text.length : 0;
  const spell = (value: bigint): string => String(value).padStart(width, "0");
  return { kind: "an integer", value: BigInt(text), unit: 1n, spell };
}

/** In milliseconds: a day, a minute, a second or the last digit of a fraction. */
function unitOf(clock?: string, seconds?: string, fraction = "."): bigint {
  const digits = fraction.length - 1;
  return BigInt(!clock ? 86_400_000 : !seconds ? 60_000 : 10 ** Math.max(0, 3 - digits));
}

function timeBound(text: string): Bound | undefined {
  const [, year, dash = "", month, day, space, clock, seconds, fraction, zone] =
    TIME.exec(text) ?? [];
  const local = `${String(year)}-${String(month)}-${String(day)}T${clock ?? "00:00"}${seconds ?? ":00"}${fraction ?? ""}`;
  const [wall, instant] = [Date.parse(`${local}Z`), Date.parse(local + (zone ?? "Z"))];
  // Date.parse takes 30 February for a day in March.
  if (Number.isNaN(instant) || new Date(wall).getUTCDate() !== Number(day)) return undefined;
  const timeLength = 5 + (seconds?.length ?? 0) + (fraction?.length ?? 0);
  return {
    kind: !clock ? "a date" : zone ? "an instant" : "an instant with no time zone",
    value: BigInt(instant),
    unit: unitOf(clock, seconds, fraction),
    spell(value) {
      const iso = new Date(Number(value) + wall - instant).toISOString();
      const time = iso.slice(11, 23).padEnd(timeLength, "0").slice(0, timeLength);
      return iso.slice(0, 10).replaceAll("-", dash) + (space ? space + time + (zone ?? "") : "");
    },
  };
}

function boundOf(text: string): Bound {
  const bound = integerBound(text) ?? timeBound(text);
  if (bound) return bound;
  throw new TypeError(
    `The range's bound ${JSON.stringify(clip(text, 60))} is not a date (2026-01-31), an ISO instant (2026-01-31T08:00:00Z) or an integer.`,
  );
}

export function scaleOf(from: string | number, to: string | number): Scale {
  const [first, final] = [String(from).trim(), String(to).trim()];
  const [low, high] = [boundOf(first), boundOf(final)];
  if (low.kind !== high.kind) {
    throw new TypeError(
      `The range starts at ${low.kind} and ends at ${high.kind}. Spell both alike.`,
    );
  }
  if (low.value > high.value) throw new TypeError(`The range ${first}..${final} runs backwards.`);
  const last = (high.value - low.value + low.unit - 1n) / low.unit;
  return {
    last,
    integers: low.kind === "an integer",
    spell: (step) =>
      step === 0n ? first : step === last ? final : low.spell(low.value + step * low.unit),
  };
}
