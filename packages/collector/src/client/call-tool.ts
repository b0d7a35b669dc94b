import { isRecord, sleep } from "@mcp-pagination/lib";
import { send, type AnyClient, type CallTool } from "./client.js";

/** The SDK's own pace and patience with such answers. */
const PAUSE_MS = 250;
const MOST_ROUNDS = 10;

/** An `input_required` that asks nothing of anyone means "not yet: call again with this". */
function stateToSendBack(result: unknown): string | undefined {
  if (!isRecord(result) || result.resultType !== "input_required") return undefined;
  const asks = isRecord(result.inputRequests) && Object.keys(result.inputRequests).length > 0;
  return !asks && typeof result.requestState === "string" ? result.requestState : undefined;
}

/** The result of one tool call, on any client. It throws what the client throws. */
export async function callTool(
  client: AnyClient | CallTool,
  params: Parameters<CallTool>[0],
  signal: AbortSignal,
): Promise<unknown> {
  const once = (sent: typeof params): Promise<unknown> =>
    typeof client === "function"
      ? client(sent, { signal })
      : send(client, "tools/call", sent, signal);
  let result = await once(params);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const requestState = stateToSendBack(result);
    if (requestState === undefined) break;
    await sleep(round === 0 ? 0 : PAUSE_MS, signal);
    signal.throwIfAborted();
    result = await once({ ...params, requestState });
  }
  return result;
}
