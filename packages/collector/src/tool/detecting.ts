import { valueAt } from "@mcp-pagination/lib";
import { isTooLarge } from "../client/thrown.js";
import { argumentsOf } from "../detect/arguments.js";
import { findLists } from "../detect/list.js";
import { isUnrelated, Kept, type Call } from "../detect/probe.js";
import type { PageRequest, Reading } from "../pages.js";
import { claimsContract } from "../read/contract-page.js";
import { outputOf } from "../read/output.js";
import { unreadable } from "../read/refusal.js";
import { contractProtocol, type Protocol } from "./contract.js";
import { ProfiledTool, type Target } from "./profiled.js";

const declaresContract = (definition: unknown): boolean =>
  valueAt(definition, "inputSchema.properties.continuation") !== undefined;

/** Reads the contract where a tool speaks it, and otherwise by a profile that it detects. */
export function detectingProtocol(target: Target, bulk: boolean): Protocol {
  const { tool, args } = target;
  const contract = contractProtocol(args, bulk, target.pageSize);
  const kept = new Kept();
  const profiled = new ProfiledTool(target, {}, kept);
  let speaksContract = false;

  /** Asks as the contract would. Undefined where the answer is for detection to read. */
  async function asContract(call: Call, request: PageRequest): Promise<Reading | undefined> {
    let called = false as boolean;
    const reading = await contract(async (sent, meta) => {
      const output = await call(sent, meta);
      called = true;
      kept.put(args, output);
      if ("ok" in output) return output;
      speaksContract = claimsContract(output);
      // A list in words must not pass for a bulk page's note, which would be asked for again.
      return !speaksContract && findLists(output, { tool, pages: false }) ? unreadable("") : output;
    }, request);
    const failed = !reading.ok && (isUnrelated(reading) || isTooLarge(reading.raw));
    if (called && !speaksContract && !failed) return undefined;
    kept.clear();
    return reading;
  }

  /** A tool that does not speak the contract must not be sent its `pageSize`, nor a placeholder. */
  async function mayBeContract({
    pageSize = target.pageSize,
    signal,
  }: PageRequest): Promise<boolean> {
    if (kept.size > 0 || argumentsOf({}, args).positions.some(({ required }) => required))
      return false;
    const definition = pageSize === undefined ? undefined : await target.definition(signal);
    return definition === undefined || declaresContract(definition);
  }

  async function first(call: Call, request: PageRequest): Promise<Reading> {
    kept.expire();
    const reading = (await mayBeContract(request)) ? await asContract(call, request) : undefined;
    if (reading) return reading;
    const page = await profiled.read(call, request);
    // The definition need not have declared the contract.
    const output = outputOf(page.raw);
    speaksContract = !("ok" in output) && claimsContract(output);
    return speaksContract ? contract(call, request) : page;
  }

  return (call, request) => {
    if (!speaksContract && profiled.profileFor(request)) return profiled.read(call, request);
    const later = speaksContract || request.token !== undefined;
    return later ? contract(call, request) : first(call, request);
  };
}
