import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import type { Exchange } from "./rpc.js";

export async function serveStdio(exchange: Exchange, user: string | undefined): Promise<void> {
  async function* responses(): AsyncGenerator<string> {
    for await (const line of createInterface({ input: process.stdin })) {
      const response = line.trim() === "" ? undefined : exchange(line, user);
      if (response === "hang-up") return;
      if (response) yield `${response.text}\n`;
    }
  }
  try {
    await pipeline(responses, process.stdout, { end: false });
  } finally {
    process.stdin.destroy();
  }
}
