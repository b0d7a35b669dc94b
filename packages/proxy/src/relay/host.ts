import type { Writable } from "node:stream";
import { INTERNAL_ERROR, MAX_STDIO_BYTES } from "@mcp-pagination/lib";
import { aboveLimit } from "../wire/lines.js";
import { failure, type Message, type RpcAnswer } from "../wire/message.js";
import type { HostTraits } from "./known-hosts.js";

/** Writes to the host, and nothing but messages. */
export class Host {
  /** Known once the host has said who it is. */
  traits: HostTraits = {};
  private drained: Promise<void> | undefined;

  constructor(private readonly output: Writable) {}

  /** False where the message would have closed the connection. An answer then becomes an error. */
  send(message: Message): boolean {
    if (this.write(message.text)) return true;
    if (message.kind === "answer") {
      const why = `The answer ${aboveLimit(MAX_STDIO_BYTES)} for one message. Ask for less.`;
      this.send(failure(message.id, { code: INTERNAL_ERROR, message: why }));
    }
    return false;
  }

  /** The answers to a batch go as one, where that fits. */
  sendTogether(answers: readonly RpcAnswer[]): void {
    if (answers.length === 0 || this.write(`[${answers.map(({ text }) => text).join()}]`)) return;
    for (const answer of answers) this.send(answer);
  }

  /** A promise while the host is behind with its reading. */
  backlog(): Promise<void> | undefined {
    if (!this.output.writableNeedDrain) return undefined;
    return (this.drained ??= new Promise((resolve) => {
      this.output.once("drain", () => {
        this.drained = undefined;
        resolve();
      });
    }));
  }

  private write(text: string): boolean {
    const fits = text.length * 3 < MAX_STDIO_BYTES || Buffer.byteLength(text) < MAX_STDIO_BYTES;
    if (fits && this.output.writable) this.output.write(`${text}\n`);
    return fits;
  }
}
