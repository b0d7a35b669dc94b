import { backgroundTimer, clip, INVALID_REQUEST } from "@mcp-pagination/lib";
import { failure, type Fault, type Message, type Notice } from "../wire/message.js";
import type { Host } from "./host.js";
import { InOrder } from "./in-order.js";
import type { ToolCatalog } from "./tool-catalog.js";
import type { Upstream } from "./upstream.js";

interface Parts {
  readonly host: Host;
  readonly upstream: Upstream;
  readonly catalog: ToolCatalog;
  readonly amend: (notice: Notice) => Notice;
  readonly say: (text: string) => void;
  readonly redact: (text: string) => string;
}

/** How long the answer itself may follow a line of a log that quotes it. */
const ECHO_MS = 1000;

/** Takes what the server sends to the request that waits for it, or else to the host. */
export class FromServer {
  private readonly order = new InOrder();

  constructor(private readonly parts: Parts) {}

  receive(message: Message | Fault): void {
    // At once, so that the answer before it leads to no call on the old list's word.
    if (message.kind === "notice" && message.method === "notifications/tools/list_changed") {
      this.parts.catalog.changed();
    }
    this.order.add(() => {
      if (message.kind === "answer" && message.id !== null) {
        return this.parts.upstream.answered(message);
      }
      if (message.kind === "fault") this.fault(message);
      else this.pass(message);
      return false;
    });
  }

  ended(why: string): void {
    this.order.add(() => {
      this.parts.upstream.ended(why);
      return false;
    });
  }

  private pass(message: Message): void {
    const { host, upstream, amend } = this.parts;
    if (!host.send(message.kind === "notice" ? amend(message) : message)) {
      const id = message.kind === "request" ? message.id : undefined;
      const problem = "is too large for the host";
      this.fault({ kind: "fault", meant: "request", code: INVALID_REQUEST, problem, id, text: "" });
    } else if (message.kind === "request") {
      upstream.questions.add(message.id);
    } else if (message.kind === "notice") {
      const { method, params } = message;
      if (method === "notifications/progress") upstream.progressed(params.progressToken);
      if (method === "notifications/cancelled") upstream.questions.delete(params.requestId);
    }
  }

  private fault({ problem, meant, id, code, text }: Fault): void {
    const { upstream, say, redact } = this.parts;
    const message = `The server's ${meant === "noise" ? "output" : meant} ${problem}`;
    // Only noise is quoted. A damaged message may hold anything.
    say(message + (meant === "noise" && text ? `: ${clip(redact(text), 200)}` : "."));
    // Words before a message are a log that quotes it, or a print that ran into it.
    const quoted = /^(?!\[?\s*\{)./.test(text);
    if (meant === "answer") {
      const lose = (): void => upstream.lost(id, `${message}.`);
      if (!quoted) lose();
      else if (id !== undefined) backgroundTimer(ECHO_MS, lose);
    } else if (meant === "request" && id !== undefined && !quoted) {
      upstream.tell(failure(id, { code, message }));
    }
  }
}
