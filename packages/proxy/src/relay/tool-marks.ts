import { isRecord } from "@mcp-pagination/lib";
import type { Fields } from "../wire/message.js";
import type { Tool } from "./tool-catalog.js";

const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});

/** An MCP Apps view calls it, and the model is never shown it. */
export function isForAppOnly({ _meta }: Tool): boolean {
  const { visibility } = fieldsOf(fieldsOf(_meta).ui);
  const hidden = Array.isArray(visibility) && !visibility.includes("model");
  return hidden || fieldsOf(_meta)["openai/visibility"] === "private";
}

/** A view draws its `structuredContent`. The second and third names are the older ones. */
export function hasView({ _meta }: Tool): boolean {
  const meta = fieldsOf(_meta);
  return Boolean(meta.ui ?? meta["ui/resourceUri"] ?? meta["openai/outputTemplate"]);
}

export const needsUser = ({ _meta }: Tool): boolean =>
  Boolean(fieldsOf(_meta)["anthropic/requiresUserInteraction"]);

/** It answers only with a task, for which a walk cannot wait. */
export const needsTask = ({ execution }: Tool): boolean =>
  fieldsOf(execution).taskSupport === "required";
