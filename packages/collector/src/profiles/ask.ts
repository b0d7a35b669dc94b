import { isRecord } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import type { Token } from "../pages.js";
import { valueAt, withValueAt } from "../path.js";
import type { Arguments } from "../read/protocol.js";
import type { Profile } from "./profile.js";

/** Where a value goes in a tool's arguments, and as what. */
export interface Slot {
  readonly argument: string;
  readonly as?: "string" | "number" | "json" | undefined;
}

const isPlaceholder = (argument: string): boolean => /^\{\{\w+\}\}$/.test(argument);

function filled(value: unknown, placeholder: string, filling: unknown): unknown {
  if (value === placeholder) return filling;
  if (typeof value === "string")
    return value.split(placeholder).join(String((filling as Token | undefined) ?? ""));
  if (Array.isArray(value)) return value.map((each) => filled(each, placeholder, filling));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, filled(each, placeholder, filling)]),
  );
}

/** The other parameters keep their spelling, since a server may not decode them. */
function withParameter(url: string, name: string, value: unknown): string {
  const [base = "", query = ""] = url.split(/\?(.*)/s);
  const others = query.split("&").filter((part) => part && part.split("=")[0] !== name);
  const own = value === undefined ? [] : [`${name}=${encodeURIComponent(value as Token)}`];
  return [base, [...others, ...own].join("&")].filter(Boolean).join("?");
}

/** What the caller's arguments hold there. */
export function heldAt(args: Arguments, argument: string): unknown {
  const [path = "", name] = argument.split("?");
  const held = valueAt(args, path);
  if (name === undefined) return held;
  return typeof held === "string"
    ? (new URLSearchParams(held.split(/\?(.*)/s)[1]).get(name) ?? undefined)
    : undefined;
}

function spelled(value: Token | undefined, as: Slot["as"]): unknown {
  if (value === undefined || as === undefined) return value;
  if (as === "json") return parseJson(String(value));
  if (as === "string") return String(value);
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** A copy of the arguments with this value in its slot. Undefined empties the slot. */
export function place(
  args: Arguments,
  { argument, as }: Slot,
  value: Token | undefined,
): Arguments {
  const sent = spelled(value, as);
  if (isPlaceholder(argument)) return filled(args, argument, sent) as Arguments;
  const [path = "", name] = argument.split("?");
  if (name === undefined) return withValueAt(args, path, sent);
  const url = valueAt(args, path);
  return withValueAt(args, path, withParameter(typeof url === "string" ? url : "", name, sent));
}

export function argumentsFor(
  args: Arguments,
  profile: Profile,
  token?: Token,
  size?: number,
): Arguments {
  const stepped = profile.step ? place(args, profile.step, token) : args;
  return profile.size && size !== undefined ? place(stepped, profile.size, size) : stepped;
}

export const withSize = (profile: Profile, size: number): Profile =>
  profile.size ? { ...profile, size: { ...profile.size, default: size } } : profile;
