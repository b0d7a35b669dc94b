// A model that makes the given calls, one in each turn, in four providers' streaming formats.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const FORMATS = {
  responses: {
    last: ({ input }) => input.findLast(({ type }) => type?.endsWith("_output"))?.output,
    events(call, id) {
      const done = {
        type: "message",
        role: "assistant",
        content: [{ type: "output_text", text: "Done." }],
      };
      const item = call?.script
        ? { type: "custom_tool_call", call_id: id, name: "exec", input: call.script }
        : call && {
            type: "function_call",
            call_id: id,
            ...call,
            arguments: JSON.stringify(call.arguments),
          };
      return [
        { type: "response.created", response: { id } },
        { type: "response.output_item.done", item: item ?? done },
        { type: "response.completed", response: { id } },
      ];
    },
  },
  streamGenerateContent: {
    last: ({ contents }) => contents.at(-1).parts,
    events(call) {
      const part = call
        ? { functionCall: { name: call.name, args: call.arguments } }
        : { text: "Done." };
      return [
        { candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] },
      ];
    },
  },
  completions: {
    last: ({ messages }) => messages.findLast(({ role }) => role === "tool")?.content,
    events(call, id) {
      const named = call && { name: call.name, arguments: JSON.stringify(call.arguments) };
      const delta = call
        ? { tool_calls: [{ index: 0, id, type: "function", function: named }] }
        : { content: "Done." };
      const end = { delta: {}, finish_reason: call ? "tool_calls" : "stop" };
      return [{ delta }, end].map((choice) => ({ choices: [{ index: 0, ...choice }] }));
    },
  },
  messages: {
    last: ({ messages }) =>
      messages.flatMap(({ content }) => content).findLast(({ type }) => type === "tool_result")
        ?.content,
    events(call, id) {
      const usage = { input_tokens: 1, output_tokens: 1 };
      const [block, delta] = call
        ? [
            { type: "tool_use", id, name: call.name, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(call.arguments) },
          ]
        : [
            { type: "text", text: "" },
            { type: "text_delta", text: "Done." },
          ];
      return [
        {
          type: "message_start",
          message: { id, type: "message", role: "assistant", content: [], usage },
        },
        { type: "content_block_start", index: 0, content_block: block },
        { type: "content_block_delta", index: 0, delta },
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
        { type: "message_stop" },
      ];
    },
  },
};

export function modelServer(calls) {
  /** `results` holds what the model was told after each call, and `heard` all that it was sent. */
  const seen = { results: [], heard: "" };
  let turn = 0;

  const server = createServer(async (request, response) => {
    const sent = await text(request);
    seen.heard += sent;
    const format = FORMATS[/(\w+)(?:\?|$)/.exec(request.url)?.[1]];
    if (!format || !sent) {
      return response
        .writeHead(200, { "content-type": "application/json" })
        .end('{"input_tokens":1}');
    }
    const body = JSON.parse(sent);
    // A host also asks for titles and the like, without tools.
    const isTurn = [body, ...(body.input ?? [])].some(({ tools }) => tools?.length > 0);
    if (isTurn && turn > 0) seen.results.push(JSON.stringify(format.last(body)));
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of format.events(isTurn ? calls[turn++] : undefined, `call_${turn}`)) {
      response.write(
        `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
      );
    }
    response.end(format === FORMATS.completions ? "data: [DONE]\n\n" : "");
  });
  return { server, seen };
}
