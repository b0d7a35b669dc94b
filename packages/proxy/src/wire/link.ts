import type { Fault, Message } from "./message.js";

/** The way to one server. */
export interface Link {
  /** Whether a call of revision 2026-07-28 needs its tool's `inputSchema`, for headers. */
  readonly wantsSchemas?: boolean;
  /** Never throws: a request that cannot be delivered is answered with an error. */
  send(message: Message, inputSchema?: unknown): void;
  /** Resolves once nothing of the server is left. `hurry` spares it no time to finish. */
  close(hurry: boolean): Promise<void>;
}

export interface LinkEvents {
  receive(message: Message | Fault): void;
  /** The server has gone, and `why` is a sentence that says how. */
  ended(why: string, clean: boolean): void;
  /** A promise while the host is behind with its reading. */
  backlog(): Promise<void> | undefined;
  /** Takes whole lines of the server's own stderr. */
  stderr(lines: string): void;
  redact(text: string): string;
}

export type Connect = (events: LinkEvents) => Link;
