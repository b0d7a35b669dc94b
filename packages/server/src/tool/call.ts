import type { Page } from "@mcp-pagination/contract";
import type { AuthInfo } from "../walk/caller.js";
import type { ToolAnnotations, ToolIcon } from "./options.js";

/** The `params` of a `tools/call` request. */
export interface CallParams {
  readonly arguments?: Readonly<Record<string, unknown>> | undefined;
  readonly _meta?: Readonly<Record<string, unknown>> | undefined;
}

export interface CallContext {
  readonly authInfo?: AuthInfo | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface ReportingContext extends CallContext {
  /** Tells the client of progress, if it asked for that. It never rejects. */
  readonly report: (progress: { progress: number; total?: number }) => Promise<void>;
}

/** An MCP tool result that holds a page. */
export type PageResult = {
  content: { type: "text"; text: string }[];
  structuredContent: Page & Record<string, unknown>;
  isError?: true;
};

/** The same, with items of a known type. */
export type PageResultOf<Item> = Omit<PageResult, "structuredContent"> & {
  structuredContent: Page<Item> & Record<string, unknown>;
};

type ObjectSchema = { type: "object"; [keyword: string]: unknown };

/** A tool as `tools/list` shows it. */
export type ToolEntry = {
  name: string;
  title?: string;
  description: string;
  inputSchema: ObjectSchema;
  outputSchema: ObjectSchema;
  annotations: ToolAnnotations;
  icons?: ToolIcon[];
  _meta?: Record<string, unknown>;
};
