import type { Readable } from "node:stream";
import { INVALID_REQUEST } from "@mcp-pagination/lib";
import { faultOf, parseMessages, type Fault, type Message } from "./message.js";
import { Outline } from "./outline.js";

const NEWLINE = 10;

export const aboveLimit = (bytes: number): string => `is above the limit of ${bytes / 2 ** 20} MiB`;

/** Hands over each line's messages. A line above the limit is not kept, and becomes a fault. */
export function readMessages(
  stream: Readable,
  limit: number,
  receive: (message: Message | Fault) => void,
  receiveBatch = (batch: (Message | Fault)[]): void => batch.forEach((each) => receive(each)),
): void {
  let parts: Buffer[] = [];
  let bytes = 0;
  let outline: Outline | undefined;
  let refused = false;

  function refuse(long: Outline): void {
    refused = true;
    receive(faultOf(long, aboveLimit(limit), INVALID_REQUEST));
  }

  function add(part: Buffer): void {
    if (refused) return;
    bytes += part.length;
    parts.push(part);
    if (bytes <= limit) return;
    outline ??= new Outline();
    for (const held of parts.splice(0)) outline.add(held);
    // The id may come last, so it is waited for, though not for ever.
    const known = outline.id() !== undefined && (outline.has("result") || outline.has("method"));
    if (known || bytes > 4 * limit) refuse(outline);
  }

  function endLine(): void {
    if (outline && !refused) refuse(outline);
    // Trimming also takes off a carriage return and a byte order mark.
    const text = (parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts))
      .toString()
      .trim();
    [parts, bytes, outline, refused] = [[], 0, undefined, false];
    const messages = text ? parseMessages(text) : [];
    if (text.startsWith("[") && messages.some(({ kind }) => kind !== "fault"))
      receiveBatch(messages);
    else for (const message of messages) receive(message);
  }

  stream.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      endLine();
    }
    if (start < chunk.length) add(chunk.subarray(start));
  });
  stream.on("end", endLine);
}
