import { toolPages, type CallTool, type Profile } from "../../src/index.js";
import { text } from "./scripts.js";

export type Row = Record<string, unknown>;

export interface ListOptions {
  readonly size?: number;
  /** The most that a page holds. */
  readonly clamp?: number;
  readonly total?: boolean;
  readonly profile?: Partial<Profile>;
  /** Runs before each answer, from call 1. What it returns is the answer. */
  readonly before?: (call: number, args: { at: number; size: number }) => unknown;
  readonly flag?: (page: Row[], size: number, more: boolean) => boolean;
}

const STEPS = {
  offset: { by: "offset", argument: "at" },
  page: { by: "page", argument: "at", first: 0 },
  key: { by: "token", argument: "at", next: "next", byOffset: false },
  link: { by: "token", argument: "at", next: "next" },
} as const;

/** A tool over rows that the test may change. By key, they are in the order of `rank`, or else `id`. */
export function list(by: keyof typeof STEPS, data: Row[], options: ListOptions = {}) {
  const { size = 10, clamp = Infinity, total, before, flag } = options;
  const rankOf = (row: Row | undefined) => Number(row?.rank ?? row?.id);
  const calls: { at: number; size: number }[] = [];
  const call: CallTool = async ({ arguments: sent }) => {
    const args = { at: Number(sent.at ?? (by === "key" ? -Infinity : 0)), size: Number(sent.size) };
    calls.push(args);
    const answer = await before?.(calls.length, args);
    if (answer && typeof answer === "object" && "content" in answer) return answer;
    const width = Math.min(args.size, clamp);
    const afterKey = () => data.filter((row) => rankOf(row) <= args.at).length;
    const start = by === "key" ? afterKey() : by === "page" ? args.at * width : args.at;
    const rows = data.slice(start, start + width);
    const more = start + width < data.length;
    const next = by === "key" ? rankOf(rows.at(-1)) : start + width;
    return text({
      rows,
      ...((by === "key" || by === "link") && { next: more ? next : null }),
      ...(total && { total: data.length }),
      ...(flag && { more: flag(rows, args.size, more) }),
    });
  };
  const profile: Profile = {
    items: "rows",
    key: "id",
    step: STEPS[by],
    size: { argument: "size", default: size },
    ...(total && { total: "total" }),
    ...(flag && { more: "more" }),
    ...options.profile,
  };
  return Object.assign(toolPages<Row>(call, "t", {}, { profile }), { calls });
}

export const refused = (words: string) => ({ ...text(words), isError: true });
