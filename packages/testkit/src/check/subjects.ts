import { catalogPages, parseProfile, tally, toolPages, walk } from "@mcp-pagination/collector";
import type {
  McpClient,
  Outcome,
  PageRead,
  Pages,
  Profile,
  Token,
} from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { CATALOGS, type CatalogName } from "@mcp-pagination/contract";
import { noPage, seenPage, type KeyedPage } from "./answer.js";
import type { CheckedTool } from "./options.js";
import type { Requester } from "./requester.js";
import type { PageAsk, Subject } from "./subject.js";

export interface Callers {
  readonly client: McpClient;
  readonly second: McpClient | undefined;
  readonly requester: Requester;
}

interface PageSupply {
  /** The pages to ask, and a profile for them where they have learnt none themselves. */
  open(client: McpClient, ask: PageAsk): { pages: Pages; profile?: Profile | undefined };
  /** Sees each page first, and may learn from it what kind of subject this is. */
  take(page: PageRead, ask: PageAsk): KeyedPage;
  kind(): Subject["kind"];
}

function fetcher({ client, second, requester }: Callers, supply: PageSupply): Subject["fetch"] {
  // The checks hold tokens as text; a number goes back as the number that it was.
  const issued = new Map<string, Token>();
  return async (ask) => {
    const { token, size, received } = ask;
    const { pages, profile } = supply.open((ask.second && second) || client, ask);
    const sent = token === undefined ? undefined : (issued.get(token) ?? token);
    const reading = await requester.read(pages, { token: sent, pageSize: size, received, profile });
    if (!reading.ok) return noPage(reading, supply.kind(), [token ?? "", ...issued.keys()]);
    if (reading.next !== undefined) issued.set(String(reading.next), reading.next);
    const page = supply.take(reading, ask);
    return seenPage(page, supply.kind(), sent);
  };
}

export function catalogSubject(
  callers: Callers,
  catalog: CatalogName,
  onPage: (page: PageRead) => void,
): Subject {
  const fetch = fetcher(callers, {
    open: (client) => ({ pages: catalogPages(client, catalog) }),
    take(page) {
      onPage(page);
      return page;
    },
    kind: () => "catalog",
  });
  const name = CATALOGS[catalog].method;
  return { name, kind: "catalog", hasTokens: true, takesSize: false, fetch };
}

/** A tool. Without a profile, its first page settles whether it speaks the contract. */
export class ToolSubject implements Subject {
  readonly name: string;
  readonly fetch: Subject["fetch"];
  kind: Subject["kind"];
  detected: Profile | undefined;
  droppedKey: readonly string[] | undefined;
  readonly #described: Profile | undefined;
  /** One for each size, caller and set of arguments, since each learns from its own page 1. */
  readonly #opened = new Map<string, Pages>();
  /** What each size has taught, for a token that is sent by another caller or with other arguments. */
  readonly #learnt = new Map<number | undefined, Profile>();
  #key: readonly string[] | undefined;
  #settled = false;
  #counts = false;

  constructor(
    private readonly callers: Callers,
    private readonly tool: CheckedTool,
  ) {
    const { name, profile } = tool;
    const given = profile !== undefined && profile !== "none";
    this.name = name;
    this.kind = given ? "profile" : "contract";
    this.#described = given && typeof profile !== "function" ? parseProfile(profile) : undefined;
    this.fetch = fetcher(callers, {
      open: (client, ask) => this.#open(client, ask),
      take: (page, ask) => this.#take(page, ask),
      kind: () => this.kind,
    });
    // So that a mistake in the options throws before anything is sent.
    this.#open(callers.client, {});
  }

  get hasTokens(): boolean {
    const known = this.#described ?? this.detected;
    if (known) return known.step?.by === "token";
    return this.kind !== "detected" && !this.#counts;
  }

  get takesSize(): boolean {
    const known = this.#described ?? this.detected;
    return known ? known.size !== undefined : this.kind !== "detected";
  }

  dropKey(): void {
    this.droppedKey = this.#key;
  }

  async collect(maxPages: number): Promise<Outcome> {
    const { client, requester } = this.callers;
    const pages = this.#pagesOf(client, this.tool.args);
    const read: Pages["read"] = (request = {}) => requester.read(pages, request);
    // Overlap and a second pass each take more requests than the plain walk did.
    const options = { confirm: true, budget: { pages: 4 * maxPages }, retry: { retries: 0 } };
    const items = walk({ ...pages, read }, options);
    return (await tally(items)).outcome;
  }

  #pagesOf(client: McpClient, args: CheckedTool["args"]): Pages {
    const { name, key } = this.tool;
    const profile = this.#settled && this.kind === "contract" ? "none" : this.tool.profile;
    // Not in bulk: the pages to check are those that a model gets.
    return toolPages(client, name, args, { profile, key, bulk: false, formats: textFormats });
  }

  #open(client: McpClient, { token, size, second, args }: PageAsk): ReturnType<PageSupply["open"]> {
    const slot = JSON.stringify([size, second, args]);
    const pages = this.#opened.get(slot) ?? this.#pagesOf(client, args ?? this.tool.args);
    this.#opened.set(slot, pages);
    const borrowed = token !== undefined && (second ?? args) !== undefined;
    return { pages, profile: borrowed ? this.#learnt.get(size) : undefined };
  }

  #take(page: PageRead, { size, second, args }: PageAsk): KeyedPage {
    if (!this.#settled && this.tool.profile === undefined && (page.profile ?? page.advice)) {
      this.kind = "detected";
    }
    this.#settled = true;
    this.#counts ||= typeof page.next === "number";
    this.#key ??= page.key;
    if (page.profile && !second && !args) this.#learnt.set(size, page.profile);
    if (this.kind === "detected") this.detected = this.#learnt.get(undefined);
    const guessedKey = this.kind === "detected" && this.tool.key === undefined;
    return { ...page, key: this.droppedKey ? undefined : this.#key, guessedKey };
  }
}
