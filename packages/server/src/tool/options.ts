import type { InputOf, Lookup, OutputOf, Schema, Source } from "@mcp-pagination/contract";
import type { Caller } from "../walk/caller.js";
import type { ToolLimits } from "../page/limits.js";

/** `live` reads the source page by page. The other two first take the whole set. */
export type ConsistencyMode = "live" | "frozen-ids" | "snapshot";

export interface AuthorizeContext<Args> {
  readonly args: Args;
  readonly caller: Caller;
  readonly signal: AbortSignal | undefined;
}

/** What this caller may read of this request. */
export interface Access<Scope> {
  /** Shown as `coverage.scope`. If it changes, the walk ends. Its lists compare as sets. */
  readonly scope?: Scope;
  /**
   * The parts of the request that may not be read; each becomes an `access_denied` gap. Where the
   * scope holds only empty lists, nothing is left, and the call fails with `access_denied`.
   */
  readonly denied?: readonly string[] | undefined;
}

export interface SourceContext<Args, Scope> extends AuthorizeContext<Args> {
  readonly scope: Scope;
  /** Fixed on page 1. Use it as the query's upper bound, and as "now". Pages state it if you do. */
  readonly cutoff: Date;
}

export interface ToolAnnotations {
  readonly title?: string;
  readonly readOnlyHint?: boolean;
  readonly destructiveHint?: boolean;
  readonly idempotentHint?: boolean;
  readonly openWorldHint?: boolean;
}

export interface ToolIcon {
  readonly src: string;
  readonly mimeType?: string;
  readonly sizes?: string[];
  readonly theme?: "light" | "dark";
}

export interface ToolOptions<Input extends Schema, Scope> {
  readonly title?: string | undefined;
  /** What the tool returns. How it pages is added for you. */
  readonly description: string;
  /** `readOnlyHint` is true unless you say otherwise. */
  readonly annotations?: ToolAnnotations | undefined;
  readonly icons?: readonly ToolIcon[] | undefined;
  readonly _meta?: Readonly<Record<string, unknown>> | undefined;
  /** An object of the tool's own arguments: zod, or any schema with Standard JSON Schema. */
  readonly input?: Input | undefined;
  /** Leaves an argument that `input` does not declare to `input`, and does not refuse the call. */
  readonly allowUnknownArguments?: boolean | undefined;
  /** Every item is parsed by it, and only the fields that it declares are sent. */
  readonly item: Schema;
  /** The field or fields that identify an item. */
  readonly key: string | readonly string[];
  /** Adds a `fields` argument, by which a caller asks for fewer fields. The key always comes. */
  readonly fields?: boolean | undefined;
  /** Change it when old positions would be misread; walks in flight then end as `expired`. */
  readonly version?: string | number | undefined;
  /** Runs on every page. To refuse the whole call, throw `new PaginationError("access_denied")`. */
  readonly authorize?: (
    context: AuthorizeContext<OutputOf<Input>>,
  ) => Access<Scope> | Promise<Access<Scope>>;
  /** Runs on page 1. The default is now. */
  readonly cutoff?: (context: {
    readonly args: OutputOf<Input>;
    readonly caller: Caller;
    readonly now: Date;
  }) => Date | Promise<Date>;
  /** Runs on every page, except for a snapshot that has no `key` or has `sourceOnce`. */
  readonly source: (
    context: SourceContext<OutputOf<Input>, Scope>,
  ) => Source<unknown> | Promise<Source<unknown>>;
  /** Under `snapshot`, runs `source` on page 1 alone. A check inside it then runs only once. */
  readonly sourceOnce?: boolean | undefined;
  /** A function is given the arguments, both as they are and under `args`. */
  readonly consistency?:
    | ConsistencyMode
    | ((context: OutputOf<Input> & { readonly args: OutputOf<Input> }) => ConsistencyMode);
  /**
   * Finds items by key under the access rules alone, without the walk's filter. `frozen-ids` needs
   * it; given it, `snapshot` too withholds what is hidden now.
   */
  readonly lookup?: (
    context: SourceContext<OutputOf<Input>, Scope>,
  ) => Lookup<unknown> | Promise<Lookup<unknown>>;
  /** False lets a snapshot without `lookup` send rows that were hidden after page 1. */
  readonly recheckAccess?: boolean | undefined;
  readonly limits?: ToolLimits | undefined;
}

/** A snapshot and a `textSource` need no key. */
export interface KeyOptional<Input extends Schema, Scope> extends Omit<
  ToolOptions<Input, Scope>,
  "key"
> {
  readonly key?: string | readonly string[] | undefined;
}

export type AnyOptions = KeyOptional<Schema, unknown>;

type FieldOf<Item> = unknown extends Item ? string : keyof Item & string;

/** A tool's options, with the key and the rows checked against the item's type. */
export interface DefineOptions<
  Item extends Schema,
  Input extends Schema,
  Scope,
  Fields extends boolean = false,
> extends Omit<ToolOptions<Input, Scope>, "item" | "key" | "fields" | "source" | "lookup"> {
  readonly item: Item;
  /** The field or fields that identify an item. A snapshot and a `textSource` need none. */
  readonly key?: FieldOf<OutputOf<Item>> | readonly FieldOf<OutputOf<Item>>[] | undefined;
  readonly fields?: Fields | undefined;
  readonly source: (
    context: SourceContext<OutputOf<Input>, Scope>,
  ) => Source<InputOf<Item>> | Promise<Source<InputOf<Item>>>;
  readonly lookup?: (
    context: SourceContext<OutputOf<Input>, Scope>,
  ) => Lookup<InputOf<Item>> | Promise<Lookup<InputOf<Item>>>;
}
