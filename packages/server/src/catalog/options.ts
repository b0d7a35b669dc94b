import type { Source } from "@mcp-pagination/contract";
import type { Caller } from "../walk/caller.js";

/** A tool, resource, resource template or prompt, as the protocol lists it. */
export interface CatalogEntry {
  readonly name: string;
  readonly uri?: string;
  readonly uriTemplate?: string;
  readonly [field: string]: unknown;
}

export interface ListOptions<Item = CatalogEntry> {
  readonly pageSize: number;
  /** False hides an entry from this caller, who then cannot call or read it either. */
  readonly visible?: (context: {
    readonly entry: CatalogEntry;
    readonly caller: Caller;
  }) => boolean | Promise<boolean>;
  /** Lets a caller who knows the name use what `visible` hides. */
  readonly allowHidden?: boolean | undefined;
  /** Lets any caller be told, by `subscriptions/listen`, that a URI changed, even a hidden one. */
  readonly allowListening?: boolean | undefined;
  /** More entries, read a page at a time, after those registered on the server. */
  readonly source?: (context: {
    readonly caller: Caller;
    readonly signal: AbortSignal;
  }) => Source<Item> | Promise<Source<Item>>;
  /** Makes an entry of one of the source's items, where they are not entries already. */
  readonly entry?: (item: Item) => CatalogEntry;
}

/** Only the lists named are paged. The type parameters are the items of each list's source. */
export interface CatalogOptions<
  Tool = CatalogEntry,
  Resource = CatalogEntry,
  Template = CatalogEntry,
  Prompt = CatalogEntry,
> {
  readonly tools?: ListOptions<Tool> | undefined;
  readonly resources?: ListOptions<Resource> | undefined;
  readonly templates?: ListOptions<Template> | undefined;
  readonly prompts?: ListOptions<Prompt> | undefined;
}
