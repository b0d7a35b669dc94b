import { isRecord } from "@mcp-pagination/lib";
import { heldAt, type Slot } from "../profiles/ask.js";
import { countOf } from "../profiles/signs.js";
import type { Arguments } from "../read/protocol.js";
import { propertiesOf, wordsIn, type Property } from "./properties.js";
import * as is from "./words.js";

/** A tool's entry in `tools/list`. */
export interface ToolDefinition {
  readonly name?: string | undefined;
  readonly description?: string | undefined;
  readonly inputSchema?: unknown;
  readonly outputSchema?: unknown;
}

type Style = "token" | "page" | "offset" | "key";

/** An argument that may move a walk. */
export interface Position extends Slot {
  readonly style: Style;
  readonly name: string;
  readonly type: Property["type"];
  readonly required: boolean;
  /** Beside another way to page, it is a filter. */
  readonly mayFilter?: boolean;
  /** Where the definition says that it counts from. */
  readonly first: number | undefined;
}

export interface Size extends Slot {
  readonly as: "string" | undefined;
  readonly required: boolean;
  readonly most: number | undefined;
  readonly usual: number | undefined;
}

export interface PagingArguments {
  /** The likeliest first. */
  readonly positions: readonly Position[];
  readonly size: Size | undefined;
  /** An object that takes any of the upstream's query parameters. */
  readonly open: Property | undefined;
}

interface Tool {
  readonly sized: boolean;
  /** It reads one text, by a window. */
  readonly windowed: boolean;
  readonly paged: boolean;
  /** It has a `to` or an `end`, so that its `from` or `start` is a bound. */
  readonly bounded: boolean;
}

const ORDER: readonly Style[] = ["token", "page", "offset"];
const countable = ({ type }: Property): boolean => type !== "object" && type !== "boolean";

function styleOf(property: Property, { sized, windowed, paged, bounded }: Tool): Style | undefined {
  const { name, text, type, required } = property;
  const paging = is.SAYS_PAGING.test(text);
  if (type === "boolean" || property.choices) return undefined;
  if (is.TOKEN.test(name)) return "token";
  if (is.KEY.test(name)) return sized || paging ? "key" : undefined;
  if (type === "object") return undefined;
  if (is.PAGE.test(name) || (is.MAYBE_PAGE.test(name) && /\bpage\b/i.test(text))) {
    if (type === "string" && is.SAYS_TOKEN.test(text)) return "token";
    // The page of a book or a wiki.
    const named =
      type === "string" &&
      !/number|\b\d\b/i.test(text) &&
      (required || /title|name|url|\bid\b|slug/i.test(text));
    const ofBook = windowed || named || (name !== "page" && type === "string");
    return !ofBook || paging || (sized && !named) ? "page" : undefined;
  }
  if (is.OFFSET.test(name)) {
    if (type === "string" && is.SAYS_TOKEN.test(text)) return "token";
    if (
      is.SAYS_TEXT.test(text) ||
      (windowed && !paging && !/results|items|records|rows/i.test(text))
    )
      return undefined;
    return sized || paging || paged ? "offset" : undefined;
  }
  const dated = is.SAYS_DATE.test(text) || /^\d{4}-\d\d/.test(String(property.held));
  if (is.MAYBE_TOKEN.test(name)) {
    if (paging || /token/i.test(text))
      return is.SAYS_ID.test(text) && !/cursor|token/i.test(text) ? "key" : "token";
    if (dated || !sized) return undefined;
    return is.SAYS_ID.test(text) ? "key" : text === "" || /after/i.test(text) ? "token" : undefined;
  }
  if (dated || windowed || bounded || is.SAYS_TEXT.test(text) || !(sized || paging))
    return undefined;
  if (is.MAYBE_KEY.test(name) && is.SAYS_ID.test(text)) return "key";
  const counts = is.SAYS_OFFSET.test(text) || paging || (text === "" && type === "number");
  return is.MAYBE_OFFSET.test(name) && counts ? "offset" : undefined;
}

function sizeIn(properties: readonly Property[]): Property | undefined {
  const usable = properties.filter(
    (each) => countable(each) && (!is.SAYS_TEXT.test(each.text) || /per page/i.test(each.text)),
  );
  const [sure, usual, vague] = is.SIZES.map((list) => usable.filter(({ name }) => list.test(name)));
  const guessed = usable.filter(({ name, type }) => is.MAYBE_SIZE.test(name) && type === "number");
  return (
    sure?.find(({ name }) => !name.startsWith("max")) ??
    usual?.[0] ??
    // `rows` or `count` may as well say what to make, or which list to read.
    vague?.find(({ name, text, type, required }) =>
      text
        ? is.SAYS_COUNT.test(text)
        : type !== "string" && (!required || /size|first|top|take/.test(name)),
    ) ??
    guessed.find(({ text }) =>
      /per page|(?:number of|maximum) .{0,30}to (?:return|retrieve|fetch|list)/i.test(text),
    )
  );
}

function firstIn({ schema, text }: Property): number | undefined {
  if (is.SAYS_ZERO.test(text) || countOf(schema.default) === 0 || schema.minimum === 0) return 0;
  const one = is.SAYS_ONE.test(text) || schema.minimum === 1 || schema.exclusiveMinimum === 0;
  return one ? 1 : undefined;
}

function sizeOf({ argument, schema, text, type, required }: Property): Size {
  const stated = countOf(is.SAYS_MOST.exec(text)?.[1]?.replaceAll(",", ""));
  const below = countOf(schema.exclusiveMaximum);
  const most = countOf(schema.maximum) ?? (below && below - 1) ?? stated;
  const usual = countOf(schema.default ?? /default\D{0,6}(\d+)/i.exec(text)?.[1]);
  return {
    argument,
    as: type === "string" ? "string" : undefined,
    required,
    most: most || undefined,
    usual: usual || undefined,
  };
}

/** What a tool's definition, and the caller's arguments, say about how it pages. */
export function argumentsOf(definition: unknown, args: Arguments): PagingArguments {
  const tool: ToolDefinition = isRecord(definition) ? definition : {};
  const properties = propertiesOf(tool, args);
  const title = wordsIn(String(tool.name));
  const says = (list: RegExp): boolean => title.some((word) => list.test(word));
  const lists = says(is.LISTS);
  // A tool that writes is never called twice on a guess.
  const reads = (lists || says(is.READS)) && !title.includes("and");
  if ((says(is.WRITES) && !reads) || /^(?:PUT|PATCH|DELETE)$/i.test(String(args.method))) {
    return { positions: [], size: undefined, open: undefined };
  }
  const size = sizeIn(properties);
  const traits = {
    sized: size !== undefined,
    windowed:
      properties.some(({ name }) => is.WINDOW.test(name)) ||
      ((is.DOCUMENT.test(title.at(-1) ?? "") || title.includes("pdf")) && !lists),
    bounded: properties.some(({ name }) => /^(?:to|end|until)$/.test(name)),
    paged: lists || /pagina/i.test(String(tool.description)),
  };
  const rank = ({ style, name, mayFilter }: Position): number =>
    (mayFilter ? ORDER.length : ORDER.indexOf(style)) +
    Number(style === "page" && name !== "page") / 2;
  const positions = properties
    .flatMap((property): Position[] => {
      const { argument, name, type, required } = property;
      const style = property === size ? undefined : styleOf(property, traits);
      const as = type === "string" ? "string" : undefined;
      // An `after` that nothing explains is as often a date as a token.
      const mayFilter =
        style === "key" ||
        (is.MAYBE_TOKEN.test(name) &&
          !is.SAYS_PAGING.test(property.text) &&
          !is.SAYS_TOKEN.test(property.text));
      return style
        ? [{ style, argument, as, name, type, required, mayFilter, first: firstIn(property) }]
        : [];
    })
    .sort((a, b) => rank(a) - rank(b));
  const open = properties.find(({ name, open }) => open && is.OPEN_NESTS.test(name));
  return { positions, size: size && sizeOf(size), open };
}

/** The size of a call's pages, by the caller's own arguments or else by the tool's default. */
export function sizeHeldIn(args: Arguments, definition?: unknown): number | undefined {
  const { size } = argumentsOf(definition, args);
  return size && (countOf(heldAt(args, size.argument)) ?? size.usual);
}

/** How a tool pages, as far as its definition tells. An answer may still overrule it. */
export function detectArguments(
  definition: ToolDefinition,
  args: Readonly<Record<string, unknown>> = {},
): { style: "token" | "key" | "page" | "offset" | "none"; argument?: string; size?: string } {
  const {
    positions: [position],
    size,
  } = argumentsOf(definition, args);
  return {
    style: position?.style ?? "none",
    ...(position && { argument: position.argument }),
    ...(size && { size: size.argument }),
  };
}
