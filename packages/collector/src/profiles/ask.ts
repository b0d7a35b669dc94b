import { mapTexts, pagingPlaceholdersIn } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import type { Token } from "../pages.js";
import { valueAt, withValueAt } from "../path.js";
import { wayOf } from "../step/index.js";
import type { FullProfile, Step } from "./profile.js";

export type Arguments = Readonly<Record<string, unknown>>;

/** Where a value goes in a tool's arguments, and as what. */
export interface Slot {
  readonly argument: string;
  readonly as?: "string" | "number" | "json" | undefined;
}

export const isPlaceholder = (argument: string): boolean =>
  pagingPlaceholdersIn(argument)[0] === argument;

function filled(value: unknown, placeholder: string, filling: unknown): unknown {
  const spelling = String((filling as Token | undefined) ?? "");
  return mapTexts(value, (text) =>
    text === placeholder ? filling : text.split(placeholder).join(spelling),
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

/** Whether a paging argument's value asks for page 1. Models send "" and "null" for no value. */
export function isStart(given: unknown, start?: number): boolean {
  const starts: unknown[] = ["", "null", start, String(start ?? "")];
  return starts.includes(typeof given === "string" ? given.trim() : (given ?? ""));
}

/** Which page is wanted. */
export interface Ask {
  readonly token?: Token | undefined;
  readonly size?: number | undefined;
  /** The token asks for what lies before a page. */
  readonly backward?: boolean | undefined;
}

/** The call that an answer is to. */
export interface Asked extends Ask {
  readonly tool: string;
  readonly args: Arguments;
  /** Items that stand before the page. */
  readonly received?: number | undefined;
  /** The caller wrote the profile's step. */
  readonly stepGiven?: boolean | undefined;
}

/** A copy of the arguments that asks for this page, but for its size. */
export const withStep = (args: Arguments, step: Step, ask: Ask): Arguments =>
  wayOf(step)
    .write(step, ask)
    .reduce((sent, filling) => place(sent, filling, filling.value), args);

export function argumentsFor(args: Arguments, { step, size }: FullProfile, ask: Ask): Arguments {
  const stepped = step ? withStep(args, step, ask) : args;
  return size && ask.size !== undefined ? place(stepped, size, ask.size) : stepped;
}

export const withSize = (profile: FullProfile, size: number): FullProfile =>
  profile.size ? { ...profile, size: { ...profile.size, default: size } } : profile;
