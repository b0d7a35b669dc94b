import assert from "node:assert/strict";
import { apiSource } from "@mcp-pagination/server";

const orders = Array.from({ length: 200 }, (_, at) => ({ id: at + 1 }));

interface Orders {
  data: { id: number }[];
  has_more: boolean;
}

/** An API that pages by offset. Someone deletes order 1 just after the first call. */
function listOrders(offset: number, limit: number): Promise<Orders> {
  const page = orders.slice(offset, offset + limit);
  const found = page[0] ? `orders ${page[0].id} to ${page.at(-1)?.id ?? 0}` : "no orders";
  console.log(`offset ${offset}: ${found}`);
  if (orders[0]?.id === 1) orders.shift();
  return Promise.resolve({ data: page, has_more: offset + limit < orders.length });
}

// #region offset
const source = apiSource({
  by: "offset",
  key: "id",
  async fetch({ offset, pageSize }) {
    const body = await listOrders(offset, pageSize);
    return { items: body.data, hasMore: body.has_more };
  },
});
// #endregion

const { items, next, consistency } = await source.read({ limit: 1000 });
assert.deepEqual([items.length, next, consistency], [200, null, "live"]);
