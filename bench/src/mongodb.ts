// What a page of 100 costs in the middle of a collection, beside the first page and beside skip.
// Usage: tsx bench/src/mongodb.ts [ROWS]. It needs TEST_MONGODB_URL.
import { randomUUID } from "node:crypto";
import { mongoKeyset } from "@mcp-pagination/keyset/mongodb";
import { MongoClient, ObjectId } from "mongodb";
import { atDepth, PAGE, rowsAsked, type Numbered } from "./keyset/at-depth.js";

const BATCH = 10_000;

const ticket = (number: number): Numbered & Record<string, unknown> => ({
  _id: new ObjectId(number.toString(16).padStart(24, "0")),
  number,
  project: `project${number % 20}`,
  title: `Ticket ${number}`,
  createdAt: new Date(1_700_000_000_000 + Math.floor(number / 3) * 1000),
});

async function measure(url: string, rows: number): Promise<void> {
  const client = await MongoClient.connect(url);
  const db = client.db(`bench_${randomUUID().slice(0, 8)}`);
  try {
    const tickets = db.collection<Numbered>("tickets");
    for (let done = 0; done < rows; done += BATCH) {
      const length = Math.min(BATCH, rows - done);
      await tickets.insertMany(Array.from({ length }, (_, at) => ticket(done + at + 1)));
    }
    const order = { createdAt: 1, _id: 1 } as const;
    await tickets.createIndex(order);
    const depth = Math.floor(rows / 2);
    await atDepth({
      title: `MongoDB, ${rows.toLocaleString("en-US")} documents`,
      depth,
      target: 2,
      source: (from) =>
        mongoKeyset(tickets, {
          orderBy: ["createdAt"],
          filter: from ? { number: { $gte: from } } : {},
        }),
      skip: () => tickets.find().sort(order).skip(depth).limit(PAGE).toArray(),
    });
  } finally {
    await db.dropDatabase();
    await client.close();
  }
}

const url = process.env.TEST_MONGODB_URL;
if (url) await measure(url, rowsAsked());
else console.log("\nSet TEST_MONGODB_URL to measure deep pages on MongoDB.");
