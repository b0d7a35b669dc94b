import type { Schema } from "@mcp-pagination/contract";
import { canonicalJson, digest, isRecord, refuseUnknown } from "@mcp-pagination/lib";
import type { ToolDefinition } from "../detect/arguments.js";
import { detectingProtocol } from "../detect/protocol.js";
import type { Pages, Reading } from "../pages.js";
import type { ProfileName } from "../profiles/built-in.js";
import { customProtocol, type ProfileFunction } from "../profiles/custom.js";
import { parseProfile } from "../profiles/parse-profile.js";
import type { Profile } from "../profiles/profile.js";
import { withKnownCap, type Target } from "../profiles/turn.js";
import { callTool } from "../client/call-tool.js";
import { withWarnings } from "../client/limited-fetch.js";
import { assertClient, isClosed, type AnyClient, type CallTool } from "../client/client.js";
import { toolDefinition } from "../client/definition.js";
import { refusalOfThrown } from "../client/thrown.js";
import { profileProtocol } from "./given-profile.js";
import { outputOf } from "./output.js";
import { itemParser } from "./parse-items.js";
import { contractProtocol, type Arguments, type Call, type Protocol } from "./protocol.js";
import { HOW_TO_READ_TABLES, type TextFormats } from "./text-formats.js";

export interface ToolPagesOptions<Item = unknown> {
  /** How to read a tool that does not speak the contract. By default it is detected. */
  readonly profile?: ProfileName | "none" | Profile | ProfileFunction | undefined;
  /** The tool's entry in `tools/list`, for detection. By default the client's catalog is read. */
  readonly definition?: ToolDefinition | undefined;
  /** `textFormats` from "@mcp-pagination/collector/formats", for lists in CSV or Markdown. */
  readonly formats?: TextFormats | undefined;
  /** The fields that identify an item, in place of the server's or the profile's. */
  readonly key?: string | readonly string[] | undefined;
  readonly pageSize?: number | undefined;
  /** Whether to ask a contract tool for large pages. The default is true. */
  readonly bulk?: boolean | undefined;
  /** Parses every item, by any Standard Schema. Without it, items are handed over unchecked. */
  readonly item?: Schema<unknown, Item> | undefined;
}

const TOOL_OPTIONS: readonly (keyof ToolPagesOptions)[] = [
  "profile",
  "definition",
  "formats",
  "key",
  "pageSize",
  "bulk",
  "item",
];

/** The binding is a part of the fingerprint, so stored checkpoints depend on it. */
function protocolFor(target: Target, options: ToolPagesOptions): [Protocol, binding: unknown] {
  const { args } = target;
  const { profile: given, pageSize, bulk = true } = options;
  if (given === undefined) return [detectingProtocol(target, bulk), "contract"];
  if (given === "none") return [contractProtocol(args, bulk), "contract"];
  if (typeof given === "function") return [customProtocol(args, given), ["function", pageSize]];
  const profile = parseProfile(given);
  const { step, key, format } = profile;
  if (format && format !== "blocks" && !target.formats) throw new TypeError(HOW_TO_READ_TABLES);
  // A page's number means other items at another size.
  const size = step?.by === "page" ? (pageSize ?? profile.size?.default) : undefined;
  const field = typeof key === "string" ? key.replace("|number|sha|name", "") : key;
  return [
    profileProtocol(target, withKnownCap(profile, target.name)),
    [step?.by, step?.argument, field, size],
  ];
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
  const { pageSize, item, formats } = options;
  if (pageSize !== undefined && !(Number.isSafeInteger(pageSize) && pageSize > 0)) {
    throw new TypeError("`pageSize` must be a whole number above 0.");
  }
  const key = typeof options.key === "string" ? [options.key] : options.key;
  if (key?.length === 0) throw new TypeError("`key` must name at least one field.");
  // A copy, so that the caller's later changes cannot reach a walk under way.
  const fixed = JSON.parse(JSON.stringify(args)) as Arguments;
  const definition: Target["definition"] = async (signal) =>
    options.definition ??
    (typeof client === "function" ? undefined : toolDefinition(client, name, signal));
  const [protocol, binding] = protocolFor({ name, args: fixed, formats, definition }, options);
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
          return outputOf(raw);
        } catch (thrown) {
          raw = thrown;
          return refusalOfThrown(thrown, {
            hadToken: token !== undefined,
            closed: isClosed(client),
          });
        }
      };
      const size = request.pageSize ?? pageSize;
      let reading = await protocol(call, { ...request, pageSize: size }, pageSize);
      if (reading.ok && parse) reading = await parse(reading);
      return {
        ...withWarnings(client, reading),
        ...(reading.ok && key && { key }),
        raw: reading.raw ?? raw,
      } as Reading<Item>;
    },
  };
}
