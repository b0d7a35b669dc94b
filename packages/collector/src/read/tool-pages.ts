import type { Schema } from "@mcp-pagination/contract";
import { canonicalJson, digest, isRecord } from "../json.js";
import type { Pages, Reading } from "../pages.js";
import type { ProfileName } from "../profiles/built-in.js";
import { customProtocol, type ProfileFunction } from "../profiles/custom.js";
import { parseProfile } from "../profiles/parse-profile.js";
import type { Profile } from "../profiles/profile.js";
import { assertClient, isClosed, send, type CallTool, type AnyClient } from "../sdk/client.js";
import { refusalOfThrown } from "../sdk/thrown.js";
import { outputOf } from "./output.js";
import { itemParser } from "./parse-items.js";
import {
  contractProtocol,
  profileProtocol,
  type Arguments,
  type Call,
  type Protocol,
} from "./protocol.js";

export interface ToolPagesOptions<Item = unknown> {
  /** How to read a tool that does not speak the contract. */
  readonly profile?: ProfileName | Profile | ProfileFunction | undefined;
  /** The fields that identify an item, in place of the server's or the profile's. */
  readonly key?: string | readonly string[] | undefined;
  readonly pageSize?: number | undefined;
  /** Whether to ask a contract tool for large pages. The default is true. */
  readonly bulk?: boolean | undefined;
  /** Parses every item. Without it, items are handed over unchecked. */
  readonly item?: Schema<unknown, Item> | undefined;
}

function protocolFor(args: Arguments, options: ToolPagesOptions): [Protocol, binding: unknown] {
  const { profile: given, pageSize, bulk = true } = options;
  if (given === undefined) return [contractProtocol(args, bulk), "contract"];
  if (typeof given === "function") return [customProtocol(args, given), ["function", pageSize]];
  const profile = parseProfile(given);
  // A page's number means other items at another size.
  const size = profile.step?.by === "page" ? (pageSize ?? profile.size?.default) : undefined;
  return [
    profileProtocol(args, profile),
    [profile.step?.by, profile.step?.argument, profile.key, size],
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
  const { pageSize, item } = options;
  if (pageSize !== undefined && !(Number.isSafeInteger(pageSize) && pageSize > 0)) {
    throw new TypeError("`pageSize` must be a whole number above 0.");
  }
  const key = typeof options.key === "string" ? [options.key] : options.key;
  if (key?.length === 0) throw new TypeError("`key` must name at least one field.");
  // A copy, so that the caller's later changes cannot reach a walk under way.
  const fixed = JSON.parse(JSON.stringify(args)) as Arguments;
  const [protocol, binding] = protocolFor(fixed, options);
  const parse = item && itemParser(item);
  const callTool: CallTool =
    typeof client === "function"
      ? client
      : (params, { signal }) => send(client, "tools/call", params, signal);

  return {
    kind: "tool",
    name,
    fingerprint: digest(canonicalJson([fixed, binding, key])),
    async read(request = {}) {
      const { token, signal = new AbortController().signal } = request;
      let raw: unknown;
      const call: Call = async (sent, _meta) => {
        try {
          raw = await callTool({ name, arguments: sent, ...(_meta && { _meta }) }, { signal });
          return outputOf(raw);
        } catch (thrown) {
          raw = thrown;
          return refusalOfThrown(thrown, {
            hadToken: token !== undefined,
            closed: isClosed(client),
          });
        }
      };
      let reading = await protocol(call, { ...request, pageSize: request.pageSize ?? pageSize });
      if (reading.ok && parse) reading = await parse(reading);
      return { ...reading, ...(reading.ok && key && { key }), raw } as Reading<Item>;
    },
  };
}
