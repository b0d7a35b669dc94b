// Published MCP servers, each over a mock of the part of its upstream API that one list needs.
import { mockUpstream } from "./launch.js";

/** What a test may change between walks. */
export class Upstream {
  rows = Array.from({ length: 253 }, (_, n) => n + 1);
  /** Rows past this are never served, and only a total betrays them. */
  cap = Infinity;
  /** The most rows in one answer, whatever is asked. */
  most = 60;
  /** The status for a request that reaches the third page's rows, and how often it is given. */
  fault: { status: number; times: number } | undefined;
  /** Runs after each answer. */
  served: (start: number) => void = () => {};

  page(start: number, asked: unknown, usual: number) {
    const size = this.size(asked, usual);
    if (this.fault && start + size > 2.5 * this.most && this.fault.times-- > 0)
      throw this.fault.status;
    const last = Math.min(this.rows.length, this.cap);
    const ids = this.rows.slice(start, Math.min(start + size, last));
    const page = {
      ids,
      end: start + ids.length,
      more: start + size < last,
      total: this.rows.length,
    };
    this.served(start);
    return page;
  }

  size(asked: unknown, usual: number) {
    return Math.min(Number(asked ?? usual), this.most);
  }

  numbered(index: number, asked: unknown, usual: number) {
    return this.page(index * this.size(asked, usual), asked, usual);
  }

  /** By a token that names the last row served. */
  after(token: unknown, asked: unknown, usual: number) {
    const last = token ? parseInt(String(token).replace(/^row_/, ""), 36) : 0;
    if (token && !/^row_\w+_x$/.test(String(token))) throw 400;
    const page = this.page(this.rows.filter((id) => id <= last).length, asked, usual);
    return { ...page, next: page.more ? `row_${page.ids.at(-1)!.toString(36)}_x` : undefined };
  }
}

type Query = Record<string, unknown>;

interface Published {
  readonly program: string;
  readonly flags?: (url: string) => string[];
  readonly env?: (url: string) => Record<string, string>;
  readonly tool: string;
  readonly args: Record<string, unknown>;
  /** The list's answer. `query` holds the URL's parameters and the body's fields. */
  readonly list: (upstream: Upstream, query: Query) => unknown;
  /** The answer to any other request that the server makes. */
  readonly other?: (path: string) => unknown;
  readonly error?: (status: number) => unknown;
}

const DAY = "2026-01-01T00:00:00Z";
const byId = (ids: number[]) => ids.map((id) => ({ id, title: `Row ${id}` }));

const location = (id: string, area: string, resourceName: string, routeTemplate: string) => ({
  ...{ id, area, resourceName, routeTemplate },
  ...{ resourceVersion: 2, minVersion: "1.0", maxVersion: "7.2", releasedVersion: "7.1" },
});

export const SERVERS = {
  notion: {
    program: "@notionhq/notion-mcp-server/bin/cli.mjs",
    flags: () => ["--transport", "stdio"],
    env: (url) => ({ BASE_URL: url, OPENAPI_MCP_HEADERS: '{"Authorization":"Bearer dummy"}' }),
    tool: "API-query-data-source",
    args: { data_source_id: "tickets" },
    list(upstream, query) {
      const {
        ids,
        more,
        next = null,
        end,
        total,
      } = upstream.after(query.start_cursor, query.page_size, 100);
      const cut = !more && end < total && { request_status: { type: "incomplete" } };
      return { object: "list", results: byId(ids), has_more: more, next_cursor: next, ...cut };
    },
    error: (status) => ({ object: "error", status, code: "refused", message: "Not now." }),
  },
  gitlab: {
    program: "@zereight/mcp-gitlab/build/index.js",
    env: (url) => ({
      GITLAB_API_URL: `${url}/api/v4`,
      GITLAB_PERSONAL_ACCESS_TOKEN: "dummy",
      GITLAB_DISABLE_VERSION_CHECK: "true",
    }),
    tool: "list_issues",
    args: { project_id: "7" },
    list: (upstream, { page = 1, per_page }) =>
      byId(upstream.numbered(Math.max(0, Number(page) - 1), per_page, 20).ids).map((row) => ({
        ...{ ...row, iid: row.id, project_id: 7, state: "opened", author: { id: 1 } },
        ...{ assignees: [], labels: [], milestone: null, web_url: "http://127.0.0.1/issue" },
        ...{ created_at: DAY, updated_at: DAY, closed_at: null },
      })),
  },
  github: {
    program: "@modelcontextprotocol/server-github/dist/index.js",
    tool: "search_issues",
    args: { q: "repo:a/b" },
    list(upstream, { page = 1, per_page }) {
      if ((Number(page) - 1) * upstream.size(per_page, 30) >= 1000) throw 422;
      const { ids, total } = upstream.numbered(Number(page) - 1, per_page, 30);
      return { total_count: total, incomplete_results: false, items: byId(ids) };
    },
  },
  hubspot: {
    program: "@hubspot/mcp-server/dist/index.js",
    env: () => ({ PRIVATE_APP_ACCESS_TOKEN: "dummy" }),
    tool: "hubspot-search-objects",
    args: { objectType: "contacts" },
    list(upstream, { after = 0, limit }) {
      const { ids, more, end, total } = upstream.page(Number(after), limit, 10);
      const results = ids.map((id) => ({ id: String(id), properties: {} }));
      return { total, results, ...(more && { paging: { next: { after: String(end) } } }) };
    },
  },
  postgrest: {
    program: "@supabase/mcp-server-postgrest/dist/stdio.js",
    flags: (url) => ["--apiUrl", url, "--schema", "public"],
    tool: "postgrestRequest",
    args: { method: "GET", path: "/todos?select=*&order=id" },
    list: (upstream, { offset = 0, limit }) => byId(upstream.page(Number(offset), limit, 1000).ids),
    error: () => ({ code: "57014", details: null, hint: null, message: "canceling statement" }),
  },
  discourse: {
    program: "@discourse/mcp/dist/index.js",
    flags: (url) => ["--site", url, "--tools_mode", "discourse_api_only"],
    tool: "discourse_filter_topics",
    args: { filter: "status:open" },
    other: (path) => (path === "/about.json" ? { about: { title: "Forum" } } : undefined),
    list(upstream, { page, per_page }) {
      const { ids, more } = upstream.numbered(Number(page), per_page, 30);
      return { topic_list: { topics: byId(ids), ...(more && { more_topics_url: "/filter" }) } };
    },
  },
  jira: {
    program: "@aashari/mcp-server-atlassian-jira/dist/index.js",
    env: () => ({
      ATLASSIAN_SITE_NAME: "a",
      ATLASSIAN_USER_EMAIL: "a@example.com",
      ATLASSIAN_API_TOKEN: "dummy",
    }),
    tool: "jira_get",
    args: {
      path: "/rest/api/3/search/jql",
      queryParams: { jql: "project=A" },
      outputFormat: "json",
    },
    list(upstream, { nextPageToken, maxResults }) {
      const { ids, more, next } = upstream.after(nextPageToken, maxResults, 50);
      // Later issues are longer, so that a size which fitted the server's 40,000 characters stops fitting.
      const issues = byId(ids).map((row) => ({
        ...row,
        text: "x".repeat(row.id > 100 ? 1200 : 700),
      }));
      return { issues, nextPageToken: next, isLast: !more };
    },
  },
  azure: {
    program: "@tiberriver256/mcp-server-azure-devops/dist/index.js",
    env: () => ({
      AZURE_DEVOPS_ORG_URL: "https://dev.azure.com/org",
      AZURE_DEVOPS_AUTH_METHOD: "pat",
      AZURE_DEVOPS_PAT: "dummy",
    }),
    tool: "list_pull_requests",
    args: { projectId: "p", repositoryId: "r" },
    other(path) {
      if (path.endsWith("/pullRequests")) return undefined;
      const areas = location(
        "e81700f7-3be2-46de-8624-2eb35882fcaa",
        "Location",
        "ResourceAreas",
        "_apis/areas",
      );
      const pulls = location(
        "9946fd70-0d40-406e-b686-b4744cbbcc37",
        "git",
        "pullRequests",
        "_apis/pullRequests",
      );
      return path.endsWith("/areas")
        ? { count: 0, value: [] }
        : { count: 2, value: [areas, pulls] };
    },
    list(upstream, { $skip = 0, $top }) {
      const { ids } = upstream.page(Number($skip), $top, 100);
      return {
        count: ids.length,
        value: ids.map((id) => ({
          repository: { id: "r" },
          pullRequestId: id,
          title: `Row ${id}`,
        })),
      };
    },
  },
  airtable: {
    program: "airtable-mcp-server/dist/main.js",
    env: () => ({ AIRTABLE_API_KEY: "dummy" }),
    tool: "list_records",
    args: { baseId: "b", tableId: "t" },
    list(upstream, { offset, maxRecords = Infinity }) {
      const { ids, next, end } = upstream.after(offset, 100, 100);
      const records = ids
        .slice(0, Number(maxRecords) - end + ids.length)
        .map((id) => ({ id: String(id), fields: {} }));
      return { records, offset: end < Number(maxRecords) ? next : undefined };
    },
  },
  slack: {
    program: "@modelcontextprotocol/server-slack/dist/index.js",
    env: () => ({ SLACK_BOT_TOKEN: "dummy", SLACK_TEAM_ID: "T1" }),
    tool: "slack_list_channels",
    args: {},
    list(upstream, { cursor, limit }) {
      const { ids, next = "" } = upstream.after(cursor, limit, 100);
      return { ok: true, channels: byId(ids), response_metadata: { next_cursor: next } };
    },
    error: () => ({ ok: false, error: "fatal_error" }),
  },
  bitbucket: {
    program: "bitbucket-mcp/dist/index.js",
    env: () => ({ BITBUCKET_TOKEN: "dummy", BITBUCKET_LOG_DISABLE: "true" }),
    tool: "listRepositories",
    args: { workspace: "w" },
    list: (upstream, { page = 1, pagelen }) => ({
      values: upstream
        .numbered(Number(page) - 1, pagelen, 10)
        .ids.map((id) => ({ uuid: String(id) })),
    }),
  },
  asana: {
    program: "@roychri/mcp-server-asana/dist/index.js",
    env: () => ({ ASANA_ACCESS_TOKEN: "dummy", READ_ONLY_MODE: "true" }),
    tool: "asana_get_tasks_for_tag",
    args: { tag_gid: "1" },
    list(upstream, { offset, limit }) {
      const { ids, next } = upstream.after(offset, limit, 100);
      return {
        data: ids.map((id) => ({ gid: String(id) })),
        next_page: next ? { offset: next } : null,
      };
    },
  },
} satisfies Record<string, Published>;

/** The mock of a server's upstream, and the command that starts the server on it. */
export async function prepare(name: keyof typeof SERVERS) {
  const server: Published = SERVERS[name];
  const upstream = new Upstream();
  const mock = await mockUpstream(({ pathname, searchParams }, body) => {
    try {
      const query = { ...Object.fromEntries(searchParams), ...body };
      return [200, server.other?.(pathname) ?? server.list(upstream, query)];
    } catch (status) {
      if (typeof status !== "number") throw status;
      return [status, server.error?.(status) ?? { message: "Refused" }];
    }
  });
  return {
    tool: server.tool,
    args: server.args,
    upstream,
    command: mock.command(server.program, server.flags?.(mock.url), server.env?.(mock.url)),
    /** Puts the upstream back as it was. */
    reset: () => void Object.assign(upstream, new Upstream(), { fault: undefined }),
    close: mock.close,
  };
}
