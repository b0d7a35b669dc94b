import { randomUUID } from "node:crypto";
import { quoteLargeIntegers, unquoteLargeIntegers } from "@mcp-pagination/lib";
import { SERVER_URL } from "./flags.js";

/** mcp-remote parses each message and writes it anew, which would round an id past 2^53. */
function keepLargeIntegers(): void {
  const mark = `integer-${randomUUID()}:`;
  const { parse, stringify } = JSON;
  JSON.parse = (text: unknown, reviver): unknown =>
    parse(quoteLargeIntegers(String(text), mark) ?? String(text), reviver);
  JSON.stringify = (...given: unknown[]): string => {
    const text = Reflect.apply(stringify, JSON, given) as string | undefined;
    return (text && unquoteLargeIntegers(text, mark)) as string;
  };
}

/** Becomes mcp-remote, in a process of its own. Other users cannot see a URL that is added here. */
export async function runBridge(args: readonly string[]): Promise<void> {
  keepLargeIntegers();
  process.argv.splice(2, Infinity, process.env[SERVER_URL] ?? "", ...args);
  await import(import.meta.resolve("mcp-remote/dist/proxy.js"));
}
