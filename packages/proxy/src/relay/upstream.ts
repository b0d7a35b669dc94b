import { randomUUID } from "node:crypto";
import { INTERNAL_ERROR, LONGEST_TIMER_MS, TIMED_OUT } from "@mcp-pagination/lib";
import type { Link } from "../wire/link.js";
import {
  failure,
  notice,
  progressTokenOf,
  request,
  type Fields,
  type Id,
  type Message,
  type Request,
  type RpcAnswer,
} from "../wire/message.js";

/** Requests that stay open for as long as the host wants. */
const LASTING = new Set(["subscriptions/listen", "events/stream", "tasks/result"]);

interface Pending {
  readonly settle: (answer: RpcAnswer) => void;
  readonly progressToken: unknown;
  readonly timer: NodeJS.Timeout | undefined;
}

/** The requests that the server has yet to answer, the host's and the proxy's own. Each gets one answer. */
export class Upstream {
  /** Why the server has gone, once it has. */
  gone: string | undefined;
  /** The server's own requests that the host has yet to answer. */
  readonly questions = new Set<unknown>();
  private readonly pending = new Map<unknown, Pending>();
  /** Random, so that neither the host nor another proxy in the chain can choose the same id. */
  private readonly idPrefix = `mcp-pagination-${randomUUID()}-`;
  private asked = 0;

  constructor(
    readonly link: Link,
    private readonly timeoutSeconds: number,
  ) {}

  /** Sends a notification, or an answer to the server's own request. */
  tell(message: Message): void {
    if (message.kind === "answer") this.questions.delete(message.id);
    if (this.gone === undefined) this.link.send(message);
  }

  /** Never rejects. */
  forward(sent: Request, inputSchema?: unknown): Promise<RpcAnswer> {
    const { id, method, params } = sent;
    return new Promise((settle) => {
      const ms = Math.min(this.timeoutSeconds * 1000, LONGEST_TIMER_MS);
      const timer = LASTING.has(method) ? undefined : setTimeout(() => this.timeOut(id), ms);
      this.pending.set(id, { settle, timer, progressToken: progressTokenOf(params) });
      if (this.gone === undefined) this.link.send(sent, inputSchema);
      else this.lost(id, this.gone);
    });
  }

  /** A request of the proxy's own. The signal cancels it at the server too. */
  async ask(
    method: string,
    params: Fields,
    signal: AbortSignal,
    inputSchema?: unknown,
  ): Promise<RpcAnswer> {
    const id = `${this.idPrefix}${++this.asked}`;
    const message = `The server did not answer ${method} in time.`;
    if (signal.aborted) return failure(id, { code: TIMED_OUT, message });
    const abort = (): void => this.giveUp(id, message);
    signal.addEventListener("abort", abort);
    const sent = { ...request(id, method, params), once: method === "tools/call" };
    const answer = await this.forward(sent, inputSchema);
    signal.removeEventListener("abort", abort);
    return answer;
  }

  isWaitingFor(id: unknown): boolean {
    return this.pending.has(id);
  }

  /** False for an answer that nobody waits for, after a cancellation or a timeout. It is dropped. */
  answered(answer: RpcAnswer): boolean {
    const pending = this.pending.get(answer.id);
    this.pending.delete(answer.id);
    clearTimeout(pending?.timer);
    pending?.settle(answer);
    return pending !== undefined;
  }

  progressed(token: unknown): void {
    for (const { progressToken, timer } of this.pending.values()) {
      if (progressToken === token) timer?.refresh();
    }
  }

  /** An answer was lost. Where it is not known whose, none may be left waiting for it. */
  lost(id: Id | undefined, message: string): void {
    const waiting = [...this.pending].filter(([, { timer }]) => timer).map(([each]) => each as Id);
    for (const each of id === undefined ? waiting : [id]) {
      this.answered(failure(each, { code: INTERNAL_ERROR, message }));
    }
  }

  ended(why: string): void {
    this.gone ??= why;
    for (const id of [...this.pending.keys()]) this.lost(id as Id, this.gone);
  }

  private timeOut(id: Id): void {
    // The server may be waiting for a person, through the host.
    if (this.questions.size > 0) this.pending.get(id)?.timer?.refresh();
    else this.giveUp(id, `The server was silent for ${this.timeoutSeconds} s (see --timeout).`);
  }

  private giveUp(id: Id, message: string): void {
    if (!this.pending.has(id)) return;
    this.tell(notice("notifications/cancelled", { requestId: id, reason: message }));
    this.answered(failure(id, { code: TIMED_OUT, message }));
  }
}
