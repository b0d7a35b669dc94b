import type { McpClient, ToolPagesOptions } from "@mcp-pagination/collector";
import type { CatalogName } from "@mcp-pagination/contract";
import { refuseUnknown } from "@mcp-pagination/lib";

export interface CheckedTool {
  readonly name: string;
  readonly args?: Readonly<Record<string, unknown>> | undefined;
  /** For a tool that does not speak the contract. By default it is detected. */
  readonly profile?: ToolPagesOptions["profile"];
  /** The fields that identify an item, in place of the server's or the profile's. */
  readonly key?: string | readonly string[] | undefined;
  /** Valid arguments that ask for another set. For a contract tool they are derived by default. */
  readonly otherArgs?: Readonly<Record<string, unknown>> | undefined;
}

export interface CheckOptions {
  /** The one tool to call. Without it, only the catalogs are checked. */
  readonly tool?: CheckedTool | undefined;
  /** A control export: records, bare keys, or the rows of a table with its header. */
  readonly against?: readonly unknown[] | undefined;
  /** The export's key columns, where they are not named as the items' are. */
  readonly againstKey?: string | readonly string[] | undefined;
  /** The catalog that was exported. By default the tool, or else the catalog that fits best. */
  readonly againstList?: CatalogName | undefined;
  /** A client connected as another user. */
  readonly second?: McpClient | undefined;
  /** The bound on each walk. 1,000 by default. */
  readonly maxPages?: number | undefined;
  /** The time allowed for each request. 60,000 by default. */
  readonly requestTimeoutMs?: number | undefined;
  /** Rejects the whole check. */
  readonly signal?: AbortSignal | undefined;
}

const OPTIONS = [
  "tool",
  "against",
  "againstKey",
  "againstList",
  "second",
  "maxPages",
  "requestTimeoutMs",
  "signal",
];
const TOOL_OPTIONS = ["name", "args", "profile", "key", "otherArgs"];

/** An option that is ignored leaves a check unmade, and the report would pass. */
export function refuseMistakes(options: CheckOptions): void {
  refuseUnknown("check", options, OPTIONS);
  refuseUnknown("check's `tool`", options.tool, TOOL_OPTIONS);
}
