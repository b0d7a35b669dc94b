// Stand-ins for a model: each makes one tool call, and then answers with what the tool gave.
import { Usage, type Model } from "@openai/agents-core";
import type { LanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";

export function vercelModel(toolName: string, args: object): LanguageModel {
  const usage = {
    inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 0, text: 0, reasoning: 0 },
  };
  return new MockLanguageModelV3({
    doGenerate({ prompt }) {
      const [part] = prompt.flatMap((message) => (message.role === "tool" ? message.content : []));
      const text = part?.type === "tool-result" && part.output.type === "text" && part.output.value;
      return Promise.resolve({
        content: text
          ? [{ type: "text", text }]
          : [{ type: "tool-call", toolCallId: "1", toolName, input: JSON.stringify(args) }],
        finishReason: { unified: text ? "stop" : "tool-calls", raw: undefined },
        usage,
        warnings: [],
      });
    },
  });
}

export function openAiModel(name: string, args: object): Model {
  return {
    getResponse({ input }) {
      const result = [input]
        .flat()
        .find((item) => typeof item !== "string" && item.type === "function_call_result");
      const text = result && (result.output as { text: string }).text;
      return Promise.resolve({
        usage: new Usage(),
        output: text
          ? [
              {
                type: "message",
                role: "assistant",
                status: "completed",
                content: [{ type: "output_text", text }],
              },
            ]
          : [{ type: "function_call", callId: "1", name, arguments: JSON.stringify(args) }],
      });
    },
    getStreamedResponse() {
      throw new Error("This model does not stream.");
    },
  };
}
