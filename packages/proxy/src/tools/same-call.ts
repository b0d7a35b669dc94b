// Whether a job would send only what the host has already let through.
import { isDeepStrictEqual } from "node:util";
import { detectArguments } from "@mcp-pagination/collector";
import {
  isBound,
  isRecord,
  pagingPlaceholdersIn,
  PLACEHOLDER,
  placeholderAlone,
} from "@mcp-pagination/lib";
import { ADDED_BY_HOSTS } from "../relay/known-hosts.js";
import type { Tool } from "../relay/tool-catalog.js";
import type { Fields } from "../wire/message.js";
import { roleOf, type Role } from "./argument-roles.js";
import type { Job } from "./job.js";
import { literalsIn, namesBound, straysFromBounds, straysFromPaging } from "./placeholders.js";
import { wordsOf } from "./tool-name.js";

/** Arguments as a flat list, by the JSON of each one's path. */
type Leaves = Map<string, unknown>;

/** What may stand in a placeholder's place inside a text: an id, a number or a date. */
const ONE_VALUE = /^-?[\p{L}\p{N}_][\p{L}\p{N}_.:@+-]*$/u;
/** A value that shows a path or a query, whatever its argument is called. */
const STEERS = /^\s*(?:\/|[a-z]+:\/\/|(?:select|with)\s.*\sfrom\s)/is;

const stepsOf = (path: string): string[] => JSON.parse(path) as string[];
const nameAt = (path: string): string => stepsOf(path).join(".");

/** An argument that is null or `{}` is left out. Deeper they count: `$or: [{…}, {}]` matches all. */
function* leavesIn(value: unknown, steps: string[] = []): Generator<[string, unknown]> {
  const inner = typeof value === "object" && value ? Object.entries(value) : [];
  for (const [name, each] of inner) yield* leavesIn(each, [...steps, name]);
  const leftOut = steps.length <= 1 && (value == null || isRecord(value));
  if (inner.length === 0 && !leftOut) yield [JSON.stringify(steps), value];
}

function pagingSlots(tool: Tool, args: Fields): string[] {
  const { argument, size } = detectArguments(tool, args);
  return [argument, size].filter((slot) => slot !== undefined);
}

const isAlone = (text: string): boolean => placeholderAlone(text) !== undefined;

/** Those such as `{{offset}}`, which a walk may fill even where the tool has other ways to page. */
function pagingPlaceholders(args: Fields): string[] {
  const all = pagingPlaceholdersIn(JSON.stringify(args));
  return all.filter((text) => pagingSlots({ name: "list" }, { text }).includes(text));
}

/** A slot is a dotted path, or `path?name` for a parameter inside an address. */
function leavesBut(args: Fields, slots: readonly string[]): Leaves {
  const leaves: Leaves = new Map();
  for (const [path, value] of leavesIn(args)) {
    const dotted = nameAt(path);
    if (slots.some((slot) => `${dotted}.`.startsWith(`${slot}.`))) continue;
    const [base = "", query] = typeof value === "string" ? value.split(/\?(.*)/s) : [];
    const kept = query
      ?.split("&")
      .filter((part) => !slots.includes(`${dotted}?${part.replace(/=.*/s, "")}`));
    leaves.set(path, kept ? [base, kept.join("&")].filter(Boolean).join("?") : value);
  }
  return leaves;
}

/** Whether the text is the template, with one value for each placeholder. */
function fills(template: string, text: string): boolean {
  const [head = "", ...rest] = literalsIn(template);
  if (!text.startsWith(head)) return false;
  let at = head.length;
  return rest.every((literal, index) => {
    const last = index === rest.length - 1;
    const end = last ? text.length - literal.length : text.indexOf(literal, at + 1);
    const fitting =
      end > at && text.startsWith(literal, end) && ONE_VALUE.test(text.slice(at, end));
    at = end + literal.length;
    return fitting;
  });
}

/** Takes from a call the leaves that a placeholder at this path could stand for. */
function takeValue(had: Leaves, path: string, template: string): boolean {
  const made = had.get(path);
  if (had.delete(path)) {
    if (typeof made !== "string") return isAlone(template);
    return isAlone(template) ? !STEERS.test(made) : fills(template, made);
  }
  let count = 0;
  const element = (): string => JSON.stringify([...stepsOf(path), String(count)]);
  while (isAlone(template) && had.delete(element())) count++;
  return count > 0;
}

function profileSlots({ profile }: Pick<Job, "profile">): { slot: string; counts: boolean }[] {
  const { step, size } = typeof profile === "object" ? profile : {};
  return [
    ...(step?.argument ? [{ slot: step.argument, counts: step.by !== "token" }] : []),
    ...(size?.argument ? [{ slot: size.argument, counts: true }] : []),
  ];
}

const WHOLE: Readonly<Record<Role, string>> = {
  operation: "an operation's name",
  path: "a whole path",
  query: "a whole query",
  parameters: "all of a call's parameters",
};

/** The calls that a job would make, to hold against those that the host has made. */
export class CallPattern {
  private readonly paging: readonly string[];
  /** What a model's own profile calls paging, and nothing else does. */
  private readonly claimed: ReturnType<typeof profileSlots>;

  constructor(
    private readonly job: Job,
    private readonly tool: Tool,
    /** The user's profile for the tool, which is believed. */
    profile: Job["profile"],
  ) {
    const known = profileSlots({ profile }).map(({ slot }) => slot);
    this.paging = [
      ...pagingSlots(tool, job.args),
      ...pagingPlaceholders(job.args),
      ...known,
      ...ADDED_BY_HOSTS,
    ];
    this.claimed = profileSlots(job).filter(({ slot }) => !this.paging.includes(slot));
  }

  /** Why no call of the host's could vouch for the job, if none could. */
  objection(): string | undefined {
    const { job, tool, claimed } = this;
    const leaves = [...leavesIn(job.args)];
    for (const { slot, counts } of claimed) {
      const held = leaves.some(([path, value]) => nameAt(path) === slot && value !== null);
      // Counted up, `project_id` would reach every project.
      const countsIds = counts && wordsOf(slot).includes("id");
      if (held || countsIds || PLACEHOLDER.test(slot) || roleOf(slot.split(/[.?]/), tool)) {
        return `"${slot}" is not an argument that pages, so a profile may not change it.`;
      }
    }
    for (const [path, value] of leaves) {
      if (!this.isTemplate(value)) continue;
      // The host judged `project: "{{page}}"`, and the walk would send project 1, 2, 3, or none.
      const name = stepsOf(path).at(-1) ?? "";
      const astray = this.paging.find(
        (slot) => slot.startsWith("{{") && straysFromPaging(slot, name, value),
      );
      if (astray)
        return `${astray} may stand only for a page's place or size, and not in "${nameAt(path)}".`;
      // A range of integers from 7 to 7 would send `project: "{{from}}"` as project 7.
      if (Number.isInteger(Number(job.range?.from)) && straysFromBounds(nameAt(path), value)) {
        return `{{from}} and {{to}} may stand only for the bounds of a filter, and in "${nameAt(path)}" one does not.`;
      }
      // The ids 1 and 7 would make 17, which the server never sent.
      if (value.includes("}}{{"))
        return `Two placeholders may not make one value, as in "${nameAt(path)}".`;
      const role = roleOf(stepsOf(path), tool);
      // The bounds of a range and the places of pages are numbers and dates, so `1..9` is no query.
      const bare =
        job.each === undefined ? isAlone(value) : !/\p{L}/u.test(literalsIn(value).join(""));
      if (role && (bare || role === "operation")) {
        return `A placeholder may not stand for ${WHOLE[role]}, as it does in "${nameAt(path)}".`;
      }
    }
    return undefined;
  }

  /**
   * A number of the model's choice goes only where the host has let one through. So for each of
   * these, the host must also have made the call with it set.
   */
  get numbered(): string[] {
    return this.claimed.filter(({ counts }) => counts).map(({ slot }) => slot);
  }

  /** Whether this call is the job's, or with `also`, the job's with that argument set. */
  admits(made: Fields, also?: string): boolean {
    const slots = [...this.paging, ...pagingSlots(this.tool, made)];
    const wanted = leavesBut(this.job.args, slots);
    const had = leavesBut(made, also === undefined ? slots : [...slots, also]);
    if (also !== undefined && isDeepStrictEqual(had, leavesBut(made, slots))) return false;

    for (const [path, value] of wanted) {
      const same = JSON.stringify(value) === JSON.stringify(had.get(path)) && had.delete(path);
      const filled = same || (this.isTemplate(value) && takeValue(had, path, value));
      if (!filled && !this.narrows(path, value)) return false;
    }
    return had.size === 0;
  }

  /** Whether the job fills something in here. Other braces are sent as they are. */
  private isTemplate(value: unknown): value is string {
    if (typeof value !== "string" || !PLACEHOLDER.test(value)) return false;
    const { each, range } = this.job;
    const filled = [...this.paging, ...(range ? ["{{from}}", "{{to}}"] : [])];
    const bare = value.replace(/\s/g, "");
    return (
      each !== undefined || filled.some((slot) => slot.startsWith("{{") && bare.includes(slot))
    );
  }

  /** `created_after: "{{from}}"` asks for a part of what the call without it gave. */
  private narrows(path: string, value: unknown): boolean {
    const bounds = this.job.range !== undefined && isBound(placeholderAlone(String(value)));
    return bounds && namesBound(nameAt(path));
  }
}
