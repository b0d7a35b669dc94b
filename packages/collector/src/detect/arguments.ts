import { isRecord, wordsIn } from "@mcp-pagination/lib";
import { heldAt, isStart, type Arguments, type Slot } from "../profiles/ask.js";
import { countOf } from "../read/fields.js";
import { propertiesOf, type Property } from "./properties.js";
import { isDated, styleOf, type Style, type Traits } from "./styles.js";
import * as is from "./words.js";

/** A tool's entry in `tools/list`. */
export interface ToolDefinition {
  readonly name?: string | undefined;
  readonly description?: string | undefined;
  readonly inputSchema?: unknown;
  readonly outputSchema?: unknown;
}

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

export interface Limit extends Slot {
  readonly as?: "string" | "number" | undefined;
  readonly required?: boolean;
  readonly most?: number | undefined;
  readonly usual?: number | undefined;
  /** It may bound the whole list, as `maxRecords` does in some APIs. */
  readonly mayBound?: boolean;
}

export interface PagingArguments {
  /** The likeliest first. */
  readonly positions: readonly Position[];
  readonly size?: Limit | undefined;
  /** An object that takes any of the upstream's parameters. */
  readonly open?: Property | undefined;
  /** Arguments such as `before` and `after` that the caller has left free. */
  readonly directions: readonly Property[];
  /** The language of the query that the tool takes. */
  readonly query?: "sql" | "pipeline" | undefined;
}

const ORDER: readonly Style[] = ["token", "page", "offset"];
const countable = ({ type }: Property): boolean => type !== "object" && type !== "boolean";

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

function sizeOf({ argument, name, schema, text, type, required }: Property): Limit {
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
    mayBound: is.MAYBE_BOUND.test(name) || /\btotal\b|all pages/i.test(text),
  };
}

const says = (name: string, list: RegExp): boolean => wordsIn(name).some((word) => list.test(word));

function writes(name: string): boolean {
  const reads = (says(name, is.LISTS) || says(name, is.READS)) && !wordsIn(name).includes("and");
  return says(name, is.WRITES) && !reads;
}

/** One tool may stand for many operations, and take their arguments in a free-form object. */
function callWrites(tool: string, args: Arguments, properties: readonly Property[]): boolean {
  if (writes(tool) || /^(?:PUT|PATCH|DELETE)$/i.test(String(args.method))) return true;
  const dispatches = properties.some(({ name, open }) => open && is.OPEN_NESTS.test(name));
  return (
    dispatches &&
    properties.some(
      ({ argument, name, held }) =>
        !argument.includes(".") &&
        is.OPERATION.test(name) &&
        typeof held === "string" &&
        writes(held),
    )
  );
}

function traitsOf(tool: ToolDefinition, properties: readonly Property[], sized: boolean): Traits {
  const title = wordsIn(String(tool.name));
  const lists = says(String(tool.name), is.LISTS);
  const has = (list: RegExp): boolean => properties.some(({ name }) => list.test(name));
  const ofDocument = is.DOCUMENT.test(title.at(-1) ?? "") || title.includes("pdf");
  return {
    sized,
    windowed: has(is.WINDOW) || (ofDocument && !lists),
    bounded: has(/^(?:to|end|until)$/),
    paged: lists || /pagina/i.test(String(tool.description)),
    twoWay: has(is.LATER) && has(is.EARLIER),
  };
}

function positionOf(property: Property, traits: Traits): Position[] {
  const { argument, name, type, required, text } = property;
  const style = styleOf(property, traits);
  const as = type === "string" ? "string" : undefined;
  // An `after` that nothing explains is as often a date as a token.
  const unexplained = !is.SAYS_PAGING.test(text) && !is.SAYS_TOKEN.test(text);
  const mayFilter = style === "key" || (is.MAYBE_TOKEN.test(name) && unexplained);
  const first = firstIn(property);
  return style ? [{ style, argument, as, name, type, required, mayFilter, first }] : [];
}

const rank = ({ style, name, mayFilter }: Position): number =>
  (mayFilter ? ORDER.length : ORDER.indexOf(style)) +
  Number(style === "page" && name !== "page") / 2;

function queryIn(properties: readonly Property[]): PagingArguments["query"] {
  const query = properties.find(
    ({ name, held }) =>
      (is.QUERY.test(name) && held !== undefined && (name !== "pipeline" || Array.isArray(held))) ||
      (typeof held === "string" && /^\s*(?:select|with)\b[^]{1,2000}?\bfrom\b/i.test(held)),
  );
  return query && (Array.isArray(query.held) ? "pipeline" : "sql");
}

/** What a tool's definition, and the caller's arguments, say about how it pages. */
export function argumentsOf(definition: unknown, args: Arguments): PagingArguments {
  const tool: ToolDefinition = isRecord(definition) ? definition : {};
  const properties = propertiesOf(tool, args);
  // A tool that writes is never called twice on a guess.
  if (callWrites(String(tool.name), args, properties)) return { positions: [], directions: [] };
  const size = sizeIn(properties);
  const traits = traitsOf(tool, properties, size !== undefined);
  return {
    positions: properties
      .flatMap((property) => (property === size ? [] : positionOf(property, traits)))
      .sort((a, b) => rank(a) - rank(b)),
    size: size && sizeOf(size),
    open: properties.find(({ name, open }) => open && is.OPEN_NESTS.test(name)),
    directions: properties.filter(
      (each) =>
        (is.LATER.test(each.name) || is.EARLIER.test(each.name)) &&
        !isDated(each) &&
        isStart(each.held),
    ),
    query: queryIn(properties),
  };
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
