// What a model reads and writes for "unresolved Hadoop tickets by priority".
import assert from "node:assert/strict";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { getEncoding } from "js-tiktoken";
import { connectTo } from "../measure/programs.js";
import { printTable } from "../measure/table.js";
import { proxy, server, textOf, type Counts } from "./session.js";

interface Search {
  readonly total: number;
  readonly issues: { readonly fields: { readonly priority: { readonly name: string } } }[];
}

const encoding = getEncoding("o200k_base");
const tokensOf = (text: string): number => encoding.encode(text).length;

class Model {
  tokens = 0;
  calls = 0;

  constructor(private readonly client: Client) {}

  async call<Answer>(name: string, args: object): Promise<Answer> {
    const text = await textOf(this.client, name, args);
    this.calls++;
    this.tokens += tokensOf(JSON.stringify([name, args])) + tokensOf(text);
    return JSON.parse(text) as Answer;
  }
}

export async function modelTokens(file: string): Promise<void> {
  const [direct, through] = await Promise.all([connectTo(server(file)), connectTo(proxy(file))]);
  const listed = async (client: Client): Promise<number> =>
    tokensOf(JSON.stringify((await client.listTools()).tools));
  const definitions = (await listed(through)) - (await listed(direct));
  const rows = [];
  for (const descriptions of [true, false]) {
    const query = { unresolved: true, descriptions };
    const paging = new Model(direct);
    const counts: Record<string, number> = {};
    let [startAt, total] = [0, 1];
    while (startAt < total) {
      const page = await paging.call<Search>("search_issues", { ...query, startAt });
      for (const { name } of page.issues.map(({ fields }) => fields.priority)) {
        counts[name] = (counts[name] ?? 0) + 1;
      }
      [startAt, total] = [startAt + page.issues.length, page.total];
    }

    // Two calls, since a model that has seen no page must first learn the columns.
    const model = new Model(through);
    const collected = { ...query, all_pages_sql: "select count(*) from items" };
    const { table } = await model.call<{ table: string }>("search_issues", collected);
    const sql = `select fields_priority_name name, count(*) n from ${table} group by 1`;
    const answer = await model.call<Counts>("query_collected", { sql });
    assert.equal(answer.outcome.state, "complete");
    assert.deepEqual(Object.fromEntries(answer.rows.map(({ name, n }) => [name, n])), counts);
    const ours = model.tokens + definitions;
    const label = descriptions ? "With descriptions" : "Without";
    rows.push([label, total, paging.calls, paging.tokens, ours, definitions, paging.tokens / ours]);
  }
  await Promise.all([direct.close(), through.close()]);
  printTable(
    "Model tokens for unresolved Hadoop tickets by priority",
    [
      "Tickets",
      "Unresolved",
      "Pages",
      "By paging",
      "By the proxy",
      "Of that, definitions",
      "Ratio",
    ],
    rows,
  );
}
