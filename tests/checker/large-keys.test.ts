import { keyset } from "@mcp-pagination/keyset";
import { mysql } from "@mcp-pagination/keyset/mysql";
import { createPager } from "@mcp-pagination/server";
import { createConnection } from "mysql2/promise";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { mariadbUrl } from "../support/services.js";

const ID = "9007199254740993";

async function sent(id, exactly) {
  const connection = await createConnection({ uri: mariadbUrl, supportBigNumbers: exactly });
  onTestFinished(() => connection.end());
  const errors = [];
  const { call } = createPager({ onEvent: ({ error }) => errors.push(error) }).define("list", {
    description: "Rows.",
    item: z.object({ id }),
    key: "id",
    source: () => keyset(mysql(connection), { query: { sql: `select ${ID} as id` }, key: "id" }),
  });
  return { items: (await call()).structuredContent.items, error: errors[0]?.message };
}

it.skipIf(!mariadbUrl).each([
  ["its driver", z.number(), false],
  ["its driver, and then spelt", z.coerce.string(), false],
  ["its schema", z.coerce.number(), true],
])("sends no id that was rounded by %s", async (_, id, exactly) => {
  expect(await sent(id, exactly)).toEqual({ items: [], error: expect.stringMatching(/2\^53/) });
});

it.skipIf(!mariadbUrl)("sends every digit of one that is read as the error says", async () => {
  expect(await sent(z.coerce.string(), true)).toEqual({ items: [{ id: ID }] });
});
