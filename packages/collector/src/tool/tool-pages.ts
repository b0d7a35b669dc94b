import type { Schema } from "@mcp-pagination/contract";
import { canonicalJson, digest, isRecord, refuseUnknown } from "@mcp-pagination/lib";
import { callTool } from "../client/call-tool.js";
import { assertClient, isClosed, type AnyClient, type CallTool } from "../client/client.js";
import { toolDefinition } from "../client/definition.js";
import { withWarnings } from "../client/limited-fetch.js";
import { refusalOfThrown } from "../client/thrown.js";
import type { ToolDefinition } from "../detect/arguments.js";
import { Kept, type Call } from "../detect/probe.js";
import type { Pages, Reading } from "../pages.js";
import type { Arguments } from "../profiles/ask.js";
import { parseProfile } from "../profiles/parse-profile.js";
import type { Profile } from "../profiles/profile.js";
import { boundKey, type ProfileName } from "../profiles/vendors.js";
import { outputOf } from "../read/output.js";
import { HOW_TO_READ_TABLES, needsDecoder, type TextFormats } from "../text/layout.js";
import { contractProtocol, type Protocol } from "./contract.js";
import { customProtocol, type ProfileFunction } from "./custom.js";
import { detectingProtocol } from "./detecting.js";
import { itemParser } from "./parse-items.js";
import { ProfiledTool, type Target } from "./profiled.js";

export interface ToolPagesOptions<Item = unknown> {
  /** How to read a tool that does not speak the contract. What it leaves out is detected. */
  readonly profile?: ProfileName | "none" | Profile | ProfileFunction | undefined;
  /** The tool's entry in `tools/list`, for detection. By default the client's catalog is read. */
  readonly definition?: ToolDefinition | undefined;
  /** `textFormats` from "@mcp-pagination/collector/formats", for lists in CSV, Markdown, YAML or TOON. */
  readonly formats?: TextFormats | undefined;
  /** The fields that identify an item, in place of the server's or the profile's. */
  readonly key?: string | readonly string[] | undefined;
  readonly pageSize?: number | undefined;
  /** Whether to ask a contract tool for large pages. The default is true. */
  readonly bulk?: boolean | undefined;
  /** Parses every item, by any Standard Schema. Without it, items are handed over unchecked. */
  readonly item?: Schema<unknown, Item> | undefined;
  /** Changes each MCP result before it is read. */
  readonly mapResult?: ((result: unknown) => unknown) | undefined;
}

const TOOL_OPTIONS: readonly (keyof ToolPagesOptions)[] = [
  "profile",
  "definition",
  "formats",
  "key",
  "pageSize",
  "bulk",
  "item",
  "mapResult",
];

/** The binding is a part of the fingerprint, so stored checkpoints depend on it. */
function protocolFor(target: Target, options: ToolPagesOptions): [Protocol, binding: unknown] {
  const { args, pageSize } = target;
  const { profile: given, bulk = true, formats } = options;
  if (given === undefined) return [detectingProtocol(target, bulk), "contract"];
  if (given === "none") return [contractProtocol(args, bulk, pageSize), "contract"];
  if (typeof given === "function") return [customProtocol(target, given), ["function", pageSize]];
  const profile = parseProfile(given);
  if (needsDecoder(profile.format) && !formats) throw new TypeError(HOW_TO_READ_TABLES);
  const profiled = new ProfiledTool(target, profile, new Kept());
  return [(call, request) => profiled.read(call, request), bindingOf(profile, pageSize)];
}

function bindingOf({ step, key, size }: Profile, pageSize: number | undefined): unknown[] {
  // A page's number means other items at another size.
  const width = step?.by === "page" ? (pageSize ?? size?.default) : undefined;
  return [step?.by, step?.argument, boundKey(key), width];
}

function checkedKey({ key: given, pageSize }: ToolPagesOptions): readonly string[] | undefined {
  if (pageSize !== undefined && !(Number.isSafeInteger(pageSize) && pageSize > 0)) {
    throw new TypeError("`pageSize` must be a whole number above 0.");
  }
  const key = typeof given === "string" ? [given] : given;
  if (key?.length === 0) throw new TypeError("`key` must name at least one field.");
  return key;
}

/** The pages of one tool call. Nothing is sent until a page is read. */
export function toolPages<Item = unknown>(
  client: AnyClient | CallTool,
  name: string,
  args: Readonly<Record<string, unknown>> = {},
  options: ToolPagesOptions<Item> = {},
): Pages<Item> {
  if (typeof client !== "function") assertClient(client);
  if (!isRecord(args)) throw new TypeError("A tool's arguments must be an object.");
  refuseUnknown("toolPages", options, TOOL_OPTIONS);
  const { pageSize, item, formats, profile, mapResult } = options;
  const key = checkedKey(options);
  const keyGiven = typeof profile === "object" && profile.key !== undefined;
  // A copy, so that the caller's later changes cannot reach a walk under way.
  const fixed = JSON.parse(JSON.stringify(args)) as Arguments;
  const definition: Target["definition"] = async (signal) =>
    options.definition ??
    (typeof client === "function" ? undefined : toolDefinition(client, name, signal));
  const [protocol, binding] = protocolFor(
    { tool: name, args: fixed, pageSize, definition },
    options,
  );
  const parse = item && itemParser(item);

  return {
    kind: "tool",
    name,
    fingerprint: digest(canonicalJson([fixed, binding, key])),
    async read(request = {}) {
      const { token, signal = new AbortController().signal } = request;
      let raw: unknown;
      const call: Call = async (sent, _meta) => {
        try {
          raw = await callTool(client, { name, arguments: sent, ...(_meta && { _meta }) }, signal);
          if (mapResult) raw = mapResult(raw);
          return outputOf(raw, formats);
        } catch (thrown) {
          raw = thrown;
          return refusalOfThrown(thrown, {
            hadToken: token !== undefined,
            closed: isClosed(client),
          });
        }
      };
      let reading = await protocol(call, request);
      if (reading.ok && parse) reading = await parse(reading);
      return {
        ...withWarnings(client, reading),
        ...(reading.ok && (key ? { key } : { keyGuessed: !keyGiven && !reading.coverage })),
        raw: reading.raw ?? raw,
      } as Reading<Item>;
    },
  };
}
