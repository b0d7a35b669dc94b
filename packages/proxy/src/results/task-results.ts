import { isRecord } from "@mcp-pagination/lib";
import { forRewriting } from "../wire/exact-json.js";
import {
  answer,
  notice,
  resultToRewrite,
  type RpcAnswer,
  type Fields,
  type Notice,
  type Request,
} from "../wire/message.js";
import type { RelayedCall, ServerResults } from "./server-results.js";

const REMEMBERED = 1000;

/** The id of the task that a call began in place of its result, in either era. */
export function taskIn({ resultType, taskId, task, content }: Fields): string | undefined {
  const id =
    resultType === "task" ? taskId : content === undefined && isRecord(task) && task.taskId;
  return typeof id === "string" ? id : undefined;
}

/** A task's result is a tool's result that comes later, so it gets the same note and cut. */
export class TaskResults {
  private readonly calls = new Map<unknown, RelayedCall>();

  constructor(private readonly results: ServerResults) {}

  begun(taskId: string, call: RelayedCall): void {
    this.calls.set(taskId, call);
    if (this.calls.size > REMEMBERED) this.calls.delete(this.calls.keys().next().value);
  }

  answer({ id, method, params }: Request, answered: RpcAnswer): RpcAnswer {
    const call = this.calls.get(params.taskId);
    if (!call) return answered;
    const amended =
      method === "tasks/result"
        ? this.results.amend(call, answered)
        : method === "tasks/get" && this.state(call, resultToRewrite(answered));
    return amended ? answer(id, amended) : answered;
  }

  notice(sent: Notice): Notice {
    const call = sent.method === "notifications/tasks" && this.calls.get(sent.params.taskId);
    const amended = call && this.state(call, forRewriting(sent.text, sent).params);
    return amended ? notice(sent.method, amended) : sent;
  }

  /** From revision 2026-07-28, the state of a finished task holds its result. */
  private state(call: RelayedCall, state: Fields): Fields | undefined {
    const result = isRecord(state.result) && this.results.amend(call, answer(0, state.result));
    return result ? { ...state, result } : undefined;
  }
}
