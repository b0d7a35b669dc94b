import { describe, expect, it } from "vitest";
import {
  collect,
  detectArguments,
  explainProfile,
  inspectResult,
  parseProfile,
  toolPages,
} from "../src/index.js";
import { textFormats } from "../src/formats/index.js";
import { blocks, schemaOf, Table, walkTool, type Args } from "./support/foreign.js";
import { onStand, page, rows, script, text, verdict } from "./support/scripts.js";

type Page = ReturnType<Table["at"]>;
type Style = [
  name: string,
  schema: string | object,
  ask: (table: Table, args: Args) => Page,
  answer: (page: Page, args: Args) => unknown,
  args?: Args,
];

const token = (name: string, size: string) => (table: Table, args: Args) =>
  table.after(args[name], args[size]);
const offset = (name: string, size: string) => (table: Table, args: Args) =>
  table.at(args[name], args[size]);
const numbered =
  (name: string, size: string, first = 1) =>
  (table: Table, args: Args) =>
    table.page(Number(args[name] ?? first) - first, args[size]);
const refusal = (words: string) => ({ ...text(words), isError: true });
const link = (more: boolean, query: string) =>
  more ? `https://api.example.com/things?${query}` : null;
const csv = ({ rows: all, next = "" }: Page, separator = ",") =>
  [
    ["ID", "Text", "Cursor"],
    ...all.map(({ id }, at) => [id, '"a, ""b""\nc"', at === all.length - 1 ? next : ""]),
  ]
    .map((row) => row.join(separator))
    .join("\r\n");
const markdown = ({ rows: all }: Page) =>
  ["| id | title |", "|---|---|", ...all.map(({ id }) => `| ${id} | a \\| b |`)].join("\n");

// prettier-ignore
const STYLES: Style[] = [
  ["Stripe", "starting_after:s ending_before:s limit:n", token("starting_after", "limit"), (p) => ({ object: "list", data: p.rows, has_more: p.more })],
  ["a key and a bare array", "since_id:n limit:n", token("since_id", "limit"), (p) => p.rows],
  ["an inclusive key", "max_id:n count:n", (t, a) => t.after(a.max_id && a.max_id - 1, a.count), (p) => p.rows],
  ["Slack", "cursor:s limit:n", token("cursor", "limit"), (p) => ({ ok: true, members: p.rows, response_metadata: { next_cursor: p.next ?? "" } })],
  ["Relay", "after:s first:n", token("after", "first"), (p) => ({ data: { team: { id: "T", issues: { nodes: p.rows, pageInfo: { hasNextPage: p.more, startCursor: "t0z", endCursor: p.last ? `t${p.last}z` : null } } } } })],
  ["edges with their own cursors", "after:s first:n", token("after", "first"), (p) => ({ orders: { edges: p.rows.map((node) => ({ node, cursor: `t${node.id}z` })), pageInfo: { hasNextPage: p.more } } })],
  ["Google, which omits an empty list", "pageToken:s maxResults:n", token("pageToken", "maxResults"), (p) => ({ kind: "x#list", ...(p.rows.length && { messages: p.rows }), resultSizeEstimate: 201, ...(p.rows.length > 3 && { nextPageToken: `t${p.last}z` }) })],
  ["AWS", "ContinuationToken:s MaxKeys:n", token("ContinuationToken", "MaxKeys"), (p, a) => ({ Contents: p.rows, IsTruncated: p.more, KeyCount: p.rows.length, ContinuationToken: a.ContinuationToken, NextContinuationToken: p.next })],
  ["AWS with Truncated", "Marker:s Limit:n", token("Marker", "Limit"), (p) => ({ Keys: p.rows, Truncated: p.more, NextMarker: p.next })],
  ["DynamoDB", "ExclusiveStartKey:o Limit:n", (t, a) => t.after(a.ExclusiveStartKey?.id.N, a.Limit), (p) => ({ Items: p.rows, Count: p.rows.length, ...(p.more && { LastEvaluatedKey: { id: { N: String(p.last) } } }) })],
  ["a number that is 0 at the end", "cursor:n count:n", token("cursor", "count"), (p) => ({ cursor: p.more ? p.last : 0, keys: p.rows })],
  ["Airtable's offset", "offset:s pageSize:n", token("offset", "pageSize"), (p) => ({ records: p.rows, offset: p.next })],
  ["Asana", "offset:s limit:n", token("offset", "limit"), (p) => ({ data: p.rows, next_page: p.more ? { offset: p.next, path: `/things?offset=${p.next}` } : null })],
  ["Zendesk", "page[after]:s page[size]:n", token("page[after]", "page[size]"), (p) => ({ tickets: p.rows, meta: { has_more: p.more, after_cursor: p.last ? `t${p.last}z` : null }, links: { next: link(true, `page%5Bafter%5D=t${p.last}z`) } })],
  ["a token in a next link", "page_info:s limit:n", token("page_info", "limit"), (p) => ({ products: p.rows, next: link(p.more, `limit=5&page_info=${p.next}`) })],
  ["HAL", "cursor:s size:n", token("cursor", "size"), (p) => ({ _embedded: { orders: p.rows }, _links: { self: { href: "/things?x=1" }, ...(p.more && { next: { href: `/things?cursor=${p.next}` } }) } })],
  ["OData by its whole link", "nextLink:s $top:n", (t, a) => t.after(a.nextLink, a.$top), (p) => ({ "@odata.count": p.total, value: p.rows, "@odata.nextLink": link(p.more, `$skiptoken=${p.next}`) ?? undefined })],
  ["OData by $skip", "$skip:n $top:n", offset("$skip", "$top"), (p) => ({ value: p.rows, "@odata.nextLink": link(p.more, `$skip=${p.end}`) ?? undefined })],
  ["Facebook", "after:s limit:n", token("after", "limit"), (p) => ({ data: p.rows, ...(p.last && { paging: { cursors: { before: "t0z", after: `t${p.last}z` } } }) })],
  ["JSON:API", { page: { type: "object", properties: { number: { type: "integer" }, size: { type: "integer" } } } }, (t, a) => t.page((a.page?.number ?? 1) - 1, a.page?.size), (p) => ({ data: p.rows, included: [{ id: 1 }], meta: { total: p.total } })],
  ["Spring", "page:n size:n", numbered("page", "size", 0), (p, a) => ({ content: p.rows, sort: [], last: !p.more, number: a.page ?? 0, totalElements: p.total })],
  ["Django, which refuses a page past the end", "page:n page_size:n", numbered("page", "page_size"), (p, a) => (a.page === 0 || (a.page > 1 && !p.rows.length) ? refusal("404 Invalid page.") : { count: p.total, next: link(p.more, `page=${(a.page ?? 1) + 1}`), results: p.rows })],
  ["Algolia", "page:n hitsPerPage:n", numbered("page", "hitsPerPage", 0), (p) => ({ hits: p.rows, nbHits: p.total })],
  ["a default of 1 for pages from 0", { page: { type: "integer", minimum: 0 }, size: { type: "integer" } }, (t, a) => t.page(a.page ?? 1, a.size), (p) => ({ rows: p.rows, total: p.total })],
  ["Intercom", "starting_after:s per_page:n", token("starting_after", "per_page"), (p) => ({ type: "list", data: p.rows, total_count: p.total, pages: { page: 1, total_pages: 4, ...(p.more && { next: { page: 2, starting_after: p.next } }) } })],
  ["Reddit", "after:s limit:n", token("after", "limit"), (p) => ({ kind: "Listing", data: { after: p.next ?? null, before: null, children: p.rows } })],
  ["OpenAI", "after:s limit:n", token("after", "limit"), (p) => ({ object: "list", data: p.rows, first_id: "1", last_id: p.last ? `t${p.last}z` : null, has_more: p.more })],
  ["an offset in base64", "cursor:s limit:n", (t, a) => t.at(a.cursor && JSON.parse(atob(a.cursor)).offset, a.limit), (p) => ({ items: p.rows, nextCursor: p.more ? btoa(JSON.stringify({ offset: p.end })) : undefined })],
  ["a page number for a token", "pageToken:s pageSize:n", (t, a) => t.page((a.pageToken ?? 1) - 1, a.pageSize), (p, a) => ({ items: p.rows, nextPageToken: p.more ? String(Number(a.pageToken ?? 1) + 1) : "" })],
  ["a count of pages", "page:n per_page:n", numbered("page", "per_page"), (p, a) => ({ results: p.rows, page: a.page ?? 1, total_pages: Math.ceil(p.total / Math.min(a.per_page ?? 10, 40)) })],
  ["a link through an open query", { queryParams: { type: "object", additionalProperties: { type: "string" }, description: 'Such as {"limit": "25"}' } }, (t, a) => t.after(a.queryParams?.cursor, a.queryParams?.limit), (p) => ({ results: p.rows, _links: p.more ? { next: `/wiki/pages?limit=25&cursor=${p.next}` } : {} })],
  ["an offset through an open query", { params: { type: "object" } }, (t, a) => t.at(a.params?.startAt), (p, a) => ({ startAt: Number(a.params?.startAt ?? 0), total: p.total, values: p.rows })],
  ["a required page from 0", "page:n! size:n!", numbered("page", "size", 0), (p, a) => (a.page === undefined ? refusal("page is required") : p.rows)],
  ["Elasticsearch", "from:n size:n", offset("from", "size"), (p) => ({ took: 1, timed_out: false, hits: { total: { value: p.total, relation: "eq" }, hits: p.rows } })],
  ["search_after", "search_after:a size:n", (t, a) => t.after(a.search_after?.[0], a.size), (p) => ({ hits: { hits: p.rows.map((row) => ({ ...row, sort: [row.id] })) } })],
  ["Jira by offset", "startAt:n maxResults:n", offset("startAt", "maxResults"), (p, a) => ({ startAt: a.startAt ?? 0, maxResults: 40, total: p.total, issues: p.rows })],
  ["an offset that is ignored beside a token", "start_at:n page_token:s limit:n", token("page_token", "limit"), (p) => ({ total: -1, start_at: 0, issues: p.rows, next_page_token: p.next })],
  ["SCIM", { startIndex: { type: "integer", description: "1-based index of the first result" }, count: { type: "integer" } }, (t, a) => t.at((a.startIndex ?? 1) - 1, a.count), (p) => ({ schemas: ["list"], totalResults: p.total, Resources: p.rows })],
  ["sizes as strings", "page:s per_page:s", numbered("page", "per_page"), (p, a) => (Object.values(a).every((each) => typeof each === "string") ? p.rows : refusal("Expected string"))],
  ["a size refused in silence", "offset:n limit:n", offset("offset", "limit"), (p, a) => (a.limit > 30 ? refusal("Bad request") : p.rows)],
  ["a size that breaks the server", "cursor:s limit:n", token("cursor", "limit"), (p, a) => (a.limit > 20 ? refusal("HTTP 500") : { items: p.rows, next_cursor: p.next })],
  ["nested arguments", { params: { anyOf: [{ $ref: "#/properties/x/$defs/P" }, { type: "null" }] }, x: { $defs: { P: { type: "object", properties: { offset: { type: "integer" }, limit: { type: "integer" } } } } } }, (t, a) => t.at(a.params?.offset, a.params?.limit), (p) => ({ items: p.rows, has_more: p.more, next_offset: p.more ? p.end : null })],
  ["a flag derived under a clamp", "skip:n top:n", offset("skip", "top"), (p, a) => ({ count: p.rows.length, value: p.rows, hasMoreResults: p.rows.length === (a.top ?? 10) })],
  ["the same beside a token", "cursor:s limit:n", token("cursor", "limit"), (p, a) => ({ items: p.rows, hasMore: p.rows.length === (a.limit ?? 10), nextCursor: p.next })],
  ["the same, hiding the token", "cursor:s limit:n", token("cursor", "limit"), (p, a) => ({ items: p.rows, hasMore: p.rows.length === (a.limit ?? 10), nextCursor: p.rows.length === (a.limit ?? 10) ? `t${p.last}z` : null })],
  ["a token derived under a clamp", "cursor:s limit:n", token("cursor", "limit"), (p, a) => ({ items: p.rows, nextCursor: p.rows.length === (a.limit ?? 10) ? `t${p.last}z` : null })],
  ["a token beside the structured content", "cursor:s limit:n", token("cursor", "limit"), (p) => ({ structuredContent: { items: p.rows }, nextCursor: p.next })],
  ["a token in a block of its own", "cursor:s limit:n", token("cursor", "limit"), (p) => blocks(p.rows, ...(p.next ? [`More results are available. Call again with cursor="${p.next}".`] : []))],
  ["JSON under a heading", "offset:n limit:n", offset("offset", "limit"), (p) => (p.rows.length ? `Found ${p.rows.length} things:\n\`\`\`json\n${JSON.stringify(p.rows, null, 2)}\n\`\`\`` : "No things found.")],
  ["FastMCP's wrapped text", "cursor:s limit:n", token("cursor", "limit"), (p) => ({ structuredContent: { result: JSON.stringify({ things: p.rows, next_cursor: p.next }) } })],
  ["a null list", "page:n limit:n", numbered("page", "limit"), (p) => ({ things: p.rows.length ? p.rows : null })],
  ["a block for each item", "offset:n limit:n", offset("offset", "limit"), (p) => blocks(...p.rows)],
  ["a line for each item", "offset:n limit:n", offset("offset", "limit"), (p) => p.rows.map((row) => JSON.stringify(row)).join("\n")],
  ["CSV", "cursor:s limit:n", token("cursor", "limit"), (p) => csv(p)],
  ["CSV with a title and semicolons", "cursor:s limit:n", token("cursor", "limit"), (p) => `\uFEFFThings\r\n\r\n${csv(p, ";")}\r\n\r\n`],
  ["a Markdown table", "page:n per_page:n", numbered("page", "per_page"), (p) => `## Things\n\n${markdown(p)}\nShowing ${p.rows.length} of ${p.total}`],
  ["an offset inside SQL", "sql:s", (t, a) => t.at(/OFFSET (\d+)/.exec(a.sql)![1], /LIMIT (\d+)/.exec(a.sql)![1]), (p) => p.rows, { sql: "SELECT * FROM t ORDER BY id LIMIT {{limit}} OFFSET {{offset}}" }],
  ["an offset inside a path", "path:s", (t, a) => t.at(/offset=(\d+)/.exec(a.path)?.[1], /limit=(\d+)/.exec(a.path)![1]), (p) => p.rows, { path: "/things?q=a%20b&offset=0&limit=25" }],
];

describe.each(STYLES)("%s", (_, schema, ask, answer, args) => {
  const read = (table: Table, options = {}, broken?: unknown) =>
    walkTool(
      schema,
      (sent) => {
        const found = ask(table, sent);
        return broken && found.rows.some(({ id }) => id === 1000 + 7 * 90)
          ? broken
          : answer(found, sent);
      },
      { args, ...options },
    );
  const idsOf = (items: Args[]) => items.map((item) => Number(item.id ?? item.ID));

  it.each([7, 40, 133])("reads %i rows whole", async (count) => {
    const table = new Table(count);
    const { items, outcome } = await read(table);
    expect(idsOf(items), outcome.summary).toEqual(table.ids);
    expect(verdict(outcome), outcome.summary).toBe("complete/end");
  });

  it("reads alike by the profile that it gives, and after a resume", async () => {
    const table = new Table(133);
    const head = await read(table, { walk: { budget: { items: 55 } } });
    const tail = await read(table, { walk: { resume: head.outcome.checkpoint } });
    expect([idsOf([...head.items, ...tail.items]), tail.verdict]).toEqual([
      table.ids,
      "complete/end",
    ]);
    const kept = await read(table, {
      profile: parseProfile(JSON.parse(JSON.stringify(tail.outcome.profile))),
    });
    expect([idsOf(kept.items), kept.verdict]).toEqual([table.ids, "complete/end"]);
  });

  it("takes no error for the end", async () => {
    for (const error of [
      refusal("Boom"),
      "Sorry, something broke",
      { message: "Try later" },
      { ok: false },
      { code: 9 },
    ]) {
      const { outcome } = await read(new Table(133), {}, error);
      expect(outcome.state, JSON.stringify(error)).not.toBe("complete");
    }
  });
});

const some = rows(0, 3);

type Case = [string, string, (args: Args, call: number) => unknown, string, number, RegExp?, Args?];

// prettier-ignore
it.each<Case>([
  ["one page with no sign", "", () => ({ records: some }), "unverified/no_end_signal", 3, /^(?!.*`whole`)/],
  ["a flag with no argument", "", () => ({ records: some, has_more: false }), "complete/end", 3],
  ["more, and no argument", "", () => ({ records: some, has_more: true }), "partial/no_continuation", 3, /`step`/],
  ["a token, and no argument", "", () => ({ records: some, next_cursor: "abc" }), "partial/no_continuation", 3, /`step`/],
  ["a token that is never filled", "cursor:s limit:n", (a) => ({ records: some.slice(0, a.limit) }), "unverified/no_end_signal", 3, /`step.next`/],
  ["a token that led nowhere", "cursor:s", (a) => (a.cursor ? { records: [] } : { records: some, next_cursor: "abc" }), "unverified/no_end_signal", 3],
  ["a token that is ignored", "cursor:s", () => ({ records: some, next_cursor: "abc" }), "partial/no_progress", 3],
  ["an empty page that echoes the token", "cursor:s", (a) => ({ records: a.cursor ? [] : some, next_cursor: "abc" }), "unverified/no_end_signal", 3],
  ["a count that is the page's length", "", () => ({ records: some, count: 3 }), "unverified/no_end_signal", 3],
  ["a total that is the page's length", "limit:n", (a) => ({ records: some.slice(0, a.limit), total: Math.min(3, a.limit ?? 3) }), "unverified/no_end_signal", 3],
  ["a total that a smaller page confirms", "limit:n", (a) => ({ records: some.slice(0, a.limit), total: 3 }), "complete/end", 3],
  ["a total of none", "page:n", () => ({ total_count: 0 }), "complete/end", 0],
  ["only a limit", "limit:n", (a) => rows(0, 2503).slice(0, a.limit ?? 20), "unverified/no_end_signal", 2503, /only a limit/],
  ["only a limit, refused above 500", "limit:n", (a) => (a.limit > 500 ? refusal("No") : rows(0, 2503).slice(0, a.limit ?? 20)), "unverified/no_end_signal", 500],
  ["only a limit, and a total", "limit:n", (a) => ({ data: rows(0, 250).slice(0, a.limit ?? 20), total: 250 }), "complete/end", 250],
  ["a clamped limit, and a total", "limit:n", (a) => ({ data: rows(0, Math.min(a.limit ?? 20, 50)), total: 250 }), "partial/count_mismatch", 50],
  ["a clamped limit, and a derived flag", "limit:n", (a) => ({ data: rows(0, Math.min(a.limit ?? 20, 50)), has_more: (a.limit ?? 20) <= 50 }), "unverified/no_end_signal", 50],
  ["a date called after", "after:s limit:n", (a) => (a.after ? [] : rows(10, 30).slice(0, a.limit ?? 5).slice(0, 8)), "unverified/no_end_signal", 8],
  ["since_id on a list that starts with the newest", "since_id:n", (a) => rows(0, 50).reverse().filter(({ id }) => id > (a.since_id ?? -1)).slice(0, 10), "unverified/no_end_signal", 10],
  ["a flag, and then nothing at all", "cursor:s", (a) => (a.cursor ? {} : { records: some, has_more: true, next_cursor: "abc" }), "unverified/no_end_signal", 3],
  ["an error as the message of an empty page", "page:n", (a) => (a.page > 1 ? { records: [], message: "Failed to fetch" } : { records: some }), "failed/source_failed", 3],
  ["bounds that are no position", "from:n to:n after:n page:n limit:n", (a) => (a.after === 7 && a.from === 5 ? rows(0, 3).slice(((a.page ?? 1) - 1) * a.limit, (a.page ?? 1) * (a.limit ?? 9)) : []), "complete/end", 3, /./, { from: 5, to: 9, after: 7 }],
  ["a page 0 that fails", "page:n", (a) => (a.page === 0 ? refusal("Boom") : { records: rows(0, 6).slice((a.page ?? 0) * 3, (a.page ?? 0) * 3 + 3), total: 6 }), "unverified/no_end_signal", 6, /step.first/],
  ["the page's own cursor", "cursor:s", () => ({ records: some, cursor: "here", next_cursor: null }), "unverified/no_end_signal", 3],
  ["an echoed filter that the tool's name fits", "", () => ({ things: ["a"], records: some, has_more: false }), "complete/end", 3],
  ["items whose words read like a notice", "", () => ({ ...text("1. Output truncated in logs\n2. More results available"), structuredContent: { records: some, has_more: false } }), "complete/end", 3],
  ["a position that is not varied", "offset:n maxLength:n", () => ({ records: some, has_more: false }), "unverified/no_end_signal", 3, /"offset"/, { offset: 50 }],
  ["a later page by an unknown argument", "at:s", () => ({ records: some, page: 3, has_more: false }), "unverified/no_end_signal", 3, /./, { at: "x" }],
  ["an end flag beside a token that nothing takes", "", () => ({ records: some, has_more: false, next_cursor: "abc" }), "unverified/no_end_signal", 3],
  ["Relay's last cursor, which nothing takes", "", () => ({ nodes: some, pageInfo: { hasNextPage: false, endCursor: "abc" } }), "complete/end", 3],
  ["an offset that counts pages", "offset:n limit:n", (a) => new Table(133).page(a.offset ?? 0, a.limit).rows, "unverified/offset_paging", 40],
  ["an offset taken within the limit", "offset:n limit:n", (a) => rows(0, 250).slice(a.offset, a.limit ?? 20), "unverified/offset_paging", 100],
  ["a list as long as the limit", "offset:n limit:n", (a) => rows(0, 100).slice(a.offset).slice(0, a.limit ?? 20), "complete/end", 100],
  ["a token that jumps by the size asked for", "cursor:s limit:n", ({ cursor = 0, limit = 10 }) => ({ items: new Table(133).at(cursor, limit).rows, next: +cursor + limit < 133 ? String(+cursor + limit) : null }), "unverified/offset_paging", 73],
  ["an offset between colons, and a deletion", "cursor:s", (a, call) => { const { rows: items, more, end } = new Table(30).at(Number(a.cursor?.split(":")[1] ?? 0) + Number(call > 1)); return { items, next: more ? `0:${end - Number(call > 1)}:0` : null }; }, "unverified/offset_paging", 29],
  ["Salesforce's link", "nextRecordsUrl:s", (a) => (a.nextRecordsUrl ? { done: true, records: rows(3, 5) } : { done: false, records: some, nextRecordsUrl: "/query/abc" }), "complete/end", 5],
  ["pages from 0 whose first two were filtered empty", "page:n", ({ page = 0 }) => ({ records: page === 2 ? some : [], has_more: page < 2 }), "unverified/offset_paging", 3, /step.first/],
  ["empty pages where overlap was due", "offset:n limit:n", ({ offset = 0, limit }) => (offset > 40 ? [] : new Table(133).at(offset, limit).rows), "unverified/offset_paging", 80],
  ...[(n: number) => String(n), (n: number) => btoa(`{"v":1,"start":${n * 10}}`)].map((spell): Case => [`a deletion behind the token ${spell(1)}`, "cursor:s", (a, call) => { const at = a.cursor ? 10 + Number(call > 1) : Number(call > 1); return { items: new Table(20).at(at).rows, next: a.cursor ? null : spell(1) }; }, "unverified/offset_paging", 19]),
  ["an order beside the list", "", () => ({ entries: some, order: [{ by: "name" }], has_more: false }), "complete/end", 3],
  ["two lists", "cursor:s", () => ({ issues: some, pulls: some, has_more: false }), "unverified/no_end_signal", 0, /issues, pulls.*`items`/],
  ["a position in the arguments", "page:n", () => ({ records: some, has_more: false, total: 3 }), "unverified/no_end_signal", 3, /"page"/, { page: 3 }],
  ["an empty list that is truncated", "", () => ({ records: [], truncated: true }), "partial/gaps", 0],
  ["a notice in a block of its own", "", () => blocks({ records: some, has_more: false }, "Results were truncated to fit."), "partial/gaps", 3],
  ["a page cut before its token", "cursor:s limit:n", (a) => (a.cursor ? { items: rows(9, 12), has_more: false } : { items: some, has_more: true, next_cursor: "abc", truncated: true }), "partial/gaps", 6],
  ["two blocks of arrays", "", () => blocks([{ id: 1 }], [{ id: 2 }]), "unverified/no_end_signal", 2],
  ["a null edge", "", () => ({ edges: [{ node: { id: 1 } }, { node: null }, null], pageInfo: { hasNextPage: false } }), "complete/end", 1],
  ["one record", "", () => ({ id: 7, title: "a", labels: some }), "failed/unreadable", 0],
  ["prose", "", () => "Nothing, really, to see.\nHello, world, again.", "failed/unreadable", 0],
  ["CSV cut in a row", "cursor:s", () => "id,title,cursor\n1,a,\n2,b", "failed/unreadable", 0],
  ["a name that two pages share", "cursor:s", (a) => (a.cursor ? { items: [{ name: "a", v: 2 }, { name: "c" }] } : { items: [{ name: "a", v: 1 }, { name: "b" }], next_cursor: "abc" }), "complete/end", 4],
])("%s", async (_, schema, answer, expected, count, advice = /./, args = {}) => {
  const { items, outcome } = await walkTool(schema, answer, { args });
  expect([verdict(outcome), items.length], outcome.summary).toEqual([expected, count]);
  expect(outcome.summary).toMatch(advice);
});

describe("the first page's number", () => {
  const walk = (list: (page: number, call: number) => unknown) =>
    walkTool("page:n", ({ page = 0 }, call) => list(page, call), { walk: { confirm: true } });

  it.each([1, 2, 5, 8])(
    "is not taken for 1 where rows move between the probes, at %i a page",
    async (size) => {
      for (const when of [2, 3]) {
        const data = rows(0, 2 * size);
        const moved = [
          ...data.slice(size),
          ...data.slice(0, size).map((row) => ({ ...row, moved: true })),
        ];
        const { ids, verdict: end } = await walk((page, call) =>
          (call < when ? data : moved).slice(page * size).slice(0, size),
        );
        const lost = data.slice(size).filter(({ id }) => !ids.includes(id));
        expect(end === "complete/end" ? lost : []).toEqual([]);
      }
    },
  );

  it("is not taken for 1 where a page is required, and the list shrinks between the probes", async () => {
    let data = rows(0, 30);
    const answer = ({ page }: Args) => {
      if (page === 0) data = rows(0, 3);
      return { rows: data.slice(page * 10).slice(0, 10), has_more: (page + 1) * 10 < data.length };
    };
    const { verdict: end } = await walkTool("page:n!", answer, { walk: { confirm: true } });
    expect(end).toBe("unverified/offset_paging");
  });

  const all = rows(0, 22);
  const cut = (page: number, size: number) => ({
    rows: all.slice((page - 1) * size, page * size),
    has_more: page * size < all.length,
  });
  const whole = { rows: all, has_more: false };
  const step = { by: "page", argument: "page" } as const;

  // prettier-ignore
  it.each<[string, string, (page: number | undefined, size: number) => unknown]>([
    ["page 0 is empty and says that more follows", "page:n page:n!", (page = 1, size) => cut(page, size)],
    ["page 0 is the last page", "page:n page:n!", (page = 1, size) => cut(page || Math.ceil(22 / size), size)],
    ["page 0 means all the items", "page:n", (page = 1, size) => (page ? cut(page, size) : whole)],
    ["page 0 crashes", "page:n", (page = 1, size) => (page ? cut(page, size) : refusal("HTTP 500"))],
    ["no page number means all the items", "page:n", (page, size) => (page === undefined ? whole : cut(page || 1, size))],
  ])("is 1 where %s", async (_, schemas, answer) => {
    for (const schema of schemas.split(" ")) {
      for (const profile of [undefined, { items: "rows", key: "id", more: "has_more", step }]) {
        for (const size of [3, 10]) {
          const { ids, verdict: end } = await walkTool(schema, ({ page }) => answer(page, size), { profile, walk: { confirm: true } });
          expect([end, ids.length], `${schema} ${size}`).toEqual(["complete/end", 22]);
        }
      }
    }
  });
});

describe.each([
  ["detected", undefined],
  [
    "given",
    {
      items: "",
      key: "id",
      step: { by: "offset", argument: "offset" },
      size: { argument: "limit", default: 100 },
    },
  ],
] as const)("by a %s profile, a list that ends just at the size", (_, profile) => {
  const end = async (answer: (args: Args) => unknown) =>
    (await walkTool("offset:n limit:n", answer, { profile })).verdict;

  it("is complete", async () => {
    expect(
      await end(({ offset = 0, limit = 10 }) => rows(0, 100).slice(offset, offset + limit)),
    ).toBe("complete/end");
  });

  it("is complete although a size of 1 breaks the server", async () => {
    const answer = ({ offset = 0, limit = 10 }: Args) =>
      limit === 1 ? refusal("HTTP 502") : rows(0, 100).slice(offset, offset + limit);
    expect(await end(answer)).toBe("complete/end");
  });

  it("is not where the server applies the offset inside the limit", async () => {
    expect(await end(({ offset = 0, limit = 10 }) => rows(0, 250).slice(offset, limit))).toBe(
      "unverified/offset_paging",
    );
  });
});

describe("the calls", () => {
  const table = new Table(133);
  const byPage = (args: Args) => table.page((args.page ?? 1) - 1, args.per_page).rows;

  it("vary only the position and the size", async () => {
    const { calls } = await walkTool("q:s page:n per_page:n", byPage, {
      args: { q: "x" },
      pageSize: 30,
    });
    expect(new Set(calls.flatMap(Object.keys))).toEqual(new Set(["q", "page", "per_page"]));
    expect(calls.every(({ q, per_page }) => q === "x" && per_page <= 30)).toBe(true);
  });

  it("get through a server that fails every other one", async () => {
    const flaky = (args: Args, call: number) =>
      call % 2 ? refusal("429 Too Many Requests") : byPage(args);
    const { ids, verdict: end } = await walkTool("page:n per_page:n", flaky);
    expect([ids, end]).toEqual([table.ids, "complete/end"]);
  });

  it("are not repeated on a tool that writes", async () => {
    const { calls } = await walkTool("page:n per_page:n", byPage, { name: "get_and_remove_jobs" });
    expect(calls).toHaveLength(1);
  });

  it("are not repeated where the server refuses them", async () => {
    const call = script(Object.assign(new Error("No such repository"), { code: -32602 }));
    const { outcome } = await collect(
      toolPages(call, "t", {}, { definition: { inputSchema: schemaOf("page:n") } }),
    );
    expect([verdict(outcome), call.calls.length]).toEqual(["failed/invalid_arguments", 1]);
  });

  it("keep a size that the caller spells as text", async () => {
    const profile = { items: "", size: { argument: "limit" } };
    expect(
      (await walkTool("limit:s", () => some, { profile, args: { limit: "50" } })).calls,
    ).toEqual([{ limit: "50" }]);
  });

  it("leave the catalog of a contract tool unread", async () => {
    const { client, asked } = await onStand();
    const { outcome } = await collect(toolPages(client, "list_rows"));
    expect([outcome.state, outcome.profile, asked("tools/list")]).toEqual([
      "complete",
      undefined,
      0,
    ]);
  });

  it("stop at page 1 where the definition is unknown", async () => {
    const call = script(text({ results: some, has_more: true, next_cursor: "secret-token" }));
    const { outcome } = await collect(toolPages(call, "t"));
    expect([verdict(outcome), call.calls.length]).toEqual(["partial/no_continuation", 1]);
    expect(JSON.stringify(outcome)).toContain("pass `definition`");
    expect(JSON.stringify(outcome)).not.toContain("secret-token");
  });
});

it("says when a page size cannot take effect", async () => {
  for (const profile of [undefined, { items: "" }]) {
    const { outcome, calls } = await walkTool("q:s", () => some, { pageSize: 5, profile });
    expect([outcome.warnings?.join(), calls]).toEqual([expect.stringContaining("no effect"), [{}]]);
  }
  const limit = { type: "integer", maximum: 20 };
  const { outcome } = await walkTool({ limit }, () => some, { pageSize: 50 });
  expect(outcome.warnings?.join()).toContain("is 20");
});

it("gives a reason for each field", async () => {
  const definition = { inputSchema: schemaOf("cursor:s") };
  const first = await toolPages(
    script(text({ data: some, next_cursor: "abc" })),
    "t",
    {},
    { definition },
  ).read();
  expect(first.ok && explainProfile(first.profile!).map((line) => line.split(":")[0])).toEqual([
    "items",
    "key",
    "step",
  ]);
});

it("refuses a misspelt option, and a table with no reader", () => {
  expect(() => toolPages(script(), "t", {}, { pagesize: 5 } as never)).toThrow(/"pageSize"/);
  expect(() => toolPages(script(), "t", {}, { profile: { format: "csv", items: "" } })).toThrow(
    /textFormats/,
  );
});

it("reads a definition alone", () => {
  const found = (schema: string, name = "list") =>
    detectArguments({ name, inputSchema: schemaOf(schema) });
  expect(found("skip:n take:n")).toEqual({ style: "offset", argument: "skip", size: "take" });
  expect(found("offset:n limit:n", "read_file").style).toBe("none");
});

// prettier-ignore
it.each<[string, string, Args, unknown, object | undefined]>([
  ["a token", "cursor:s", {}, text({ data: some, next_cursor: "abc" }), { more: true, whole: false, key: ["id"] }],
  ["a last flag", "cursor:s", {}, text({ data: some, has_more: false }), { more: false, whole: true }],
  ["the last of several pages", "cursor:s", { cursor: "abc" }, text({ data: some, has_more: false }), { more: false, whole: false }],
  ["a larger total", "offset:n limit:n", { offset: 3 }, text({ data: some, total: 9 }), { more: true, total: 9 }],
  ["the total reached", "offset:n limit:n", { offset: 6 }, text({ data: some, total: 9 }), { more: false, whole: false }],
  ["a last page by its number", "", {}, text({ data: some, page: 3, has_more: false }), { whole: false }],
  ["a last page by its offset", "offset:n limit:n", {}, text({ data: some, offset: 100, has_more: false }), { whole: false }],
  ["a last page by the arguments", "page:n", { page: 3 }, text({ data: some, has_more: false }), { whole: false }],
  ["a first page by the arguments", "page:n per_page:n", { per_page: 7 }, text({ data: some, page: 1, has_more: false }), { whole: true }],
  ["a page that has a previous one", "", {}, text({ nodes: some, pageInfo: { hasNextPage: false, hasPreviousPage: true } }), { whole: false }],
  ["a cursor by an unknown name", "resume_from:s", { resume_from: "abc" }, text({ data: some, has_more: false }), { whole: false }],
  ["an order", "id:n", {}, text({ total: 5999, currency: "EUR", items: some }), { more: false, whole: false }],
  ["a sum", "id:n", {}, text({ total: 5999, items: some }), { more: false, whole: false }],
  ["more in the text's JSON alone", "", {}, { ...text({ data: some, has_more: true }), structuredContent: { data: some } }, { more: true }],
  ["more in a long text alone", "", {}, { ...text(`${"A row\n".repeat(900)}Showing 3 of 90`), structuredContent: { data: some } }, { more: true }],
  ["a bare array", "page:n", {}, text(some), { more: false, whole: false, items: some }],
  ["CSV", "cursor:s", {}, text("id,cursor\n1,\n2,abc"), { more: true }],
  ["a whole page of the contract", "", {}, page(some), { whole: true }],
  ["a first page of the contract", "", {}, page(some, "t"), { more: true }],
  ["an error", "", {}, refusal("[1]"), undefined],
  ["one record", "", {}, text({ id: 1, labels: some }), undefined],
])("inspects %s", (_, schema, args, result, expected) => {
  const found = inspectResult({ name: "list", inputSchema: schemaOf(schema) }, args, result, { formats: textFormats });
  expect(found).toEqual(expected && expect.objectContaining(expected));
});
