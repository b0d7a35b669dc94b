import { ANSWER_TOO_LARGE, valueAt } from "@mcp-pagination/lib";
import type { PageRequest, Reading, Refusal } from "../pages.js";
import { answerOf } from "../profiles/answer.js";
import { argumentsFor, withSize } from "../profiles/ask.js";
import { firstOf } from "../profiles/onward.js";
import {
  beyondFlag,
  doubtingOffset,
  identities,
  isUnrelated,
  lowerSize,
} from "../profiles/probes.js";
import type { Profile } from "../profiles/profile.js";
import { readProfilePage, type ProfilePage } from "../profiles/read-page.js";
import { Kept, probeOf, suspecting, type Target } from "../profiles/turn.js";
import { claimsContract } from "../read/contract-page.js";
import { isCutShort, outputOf } from "../read/output.js";
import { contractProtocol, type Call, type Protocol } from "../read/protocol.js";
import { unreadable } from "../read/refusal.js";
import { NO_DEFINITION, UNUSED_SIZE } from "./advice.js";
import { argumentsOf } from "./arguments.js";
import { refined } from "./detect.js";
import { findList } from "./list.js";
import { open } from "./opening.js";

const declaresContract = (definition: unknown): boolean =>
  valueAt(definition, "inputSchema.properties.continuation") !== undefined;

/** Reads the contract where a tool speaks it, and otherwise by a profile that it detects. */
export function detectingProtocol(target: Target, bulk: boolean): Protocol {
  const { name, args, formats } = target;
  const contract = contractProtocol(args, bulk);
  // Page 1 takes several calls. A retry repeats only the one that failed.
  const opened = new Kept();
  const peeked = new Kept();
  let speaksContract = false;
  let learnt: Profile | undefined;
  let head: unknown[] = [];
  let headLength: number | undefined;

  /** Asks as the contract would. Undefined where the answer is for detection to read. */
  async function asContract(call: Call, request: PageRequest): Promise<Reading | undefined> {
    let called = false as boolean;
    const reading = await contract(async (sent, meta) => {
      const output = await call(sent, meta);
      called = true;
      opened.put(args, output);
      if ("ok" in output) return output;
      speaksContract = claimsContract(output);
      if (speaksContract) return output;
      return findList(output, name, false, formats) && !output.isError ? unreadable("") : output;
    }, request);
    const settled =
      !called ||
      speaksContract ||
      (!reading.ok && (isUnrelated(reading) || reading.message.includes(ANSWER_TOO_LARGE)));
    if (settled) opened.clear();
    return settled ? reading : undefined;
  }

  async function first(call: Call, request: PageRequest): Promise<Reading> {
    const { pageSize, signal } = request;
    // A tool that does not speak the contract must not be sent its `pageSize`, nor a placeholder.
    const known = pageSize === undefined ? undefined : await target.definition(signal);
    const placeholders = argumentsOf({}, args).positions.some(({ required }) => required);
    if (opened.size === 0 && !placeholders && (known === undefined || declaresContract(known))) {
      const reading = await asContract(call, request);
      if (reading) return reading;
    }
    const definition = known ?? (await target.definition(signal));
    const paging = argumentsOf(definition ?? { name }, args);
    const page = await open(call, { ...target, paging }, opened, pageSize);
    if (page.ok || !page.retryable) opened.clear();
    // The definition need not have declared the contract.
    const output = outputOf(page.raw);
    speaksContract = !("ok" in output) && claimsContract(output);
    if (speaksContract) return contract(call, request);
    if (!page.ok) return page;

    const { profile, stranded } = page;
    [learnt, head, headLength] = [profile, identities(page).slice(0, 1), page.items.length];
    const { size = 0 } = page;
    const lowered = size !== pageSize && `The page size is ${size}, the most that works.`;
    const warning = pageSize && (size === 0 || page.items.length > size ? UNUSED_SIZE : lowered);
    return {
      ...(profile ? await finished(call, page, profile, request) : page),
      ...(stranded && !profile?.step && page.more === undefined && { more: true }),
      ...(definition === undefined &&
        (stranded === true || page.more) &&
        !profile?.step && { advice: NO_DEFINITION }),
      ...(warning && { warnings: [warning] }),
    };
  }

  async function finished(
    call: Call,
    page: ProfilePage,
    profile: Profile,
    request: PageRequest,
  ): Promise<ProfilePage> {
    const followed = await beyondFlag(probeOf(call, target, profile, 0, peeked), page, head, true);
    return { ...suspecting(followed, profile, name, request.received), profile };
  }

  /** A token that led to nothing may have been the wrong thing to send. A smaller page tells. */
  async function leads(call: Call, profile: Profile, length: number): Promise<boolean | Refusal> {
    if (!profile.size || length < 2) return false;
    const probe = probeOf(call, target, profile);
    const half = Math.ceil(length / 2);
    const page = await probe(undefined, half);
    const next = page.ok && page.next !== undefined ? await probe(page.next, half) : page;
    return next.ok ? next !== page && next.items.length > 0 : next.retryable && next;
  }

  async function later(call: Call, request: PageRequest, known: Profile): Promise<Reading> {
    const { received = 0, pageSize = Infinity } = request;
    const token = request.token ?? firstOf(known.step);
    const size = known.size?.default && Math.min(pageSize, known.size.default);
    const output = await peeked.spending(call)(argumentsFor(args, known, token, size));
    if ("ok" in output) return output;
    // Page 1 may have been empty, and shown no list.
    const moved =
      received === 0 && !answerOf(output, known, formats) && findList(output, name, true, formats);
    const shaped = moved && "items" in moved ? { ...known, ...moved } : known;
    const answer = output.isError ? undefined : answerOf(output, shaped, formats);
    const found = answer ? refined(shaped, answer, name, size) : shaped;
    // Items that came with no key cannot be matched to those that come with one.
    const profile =
      found.key === known.key || headLength === 0 ? found : { ...found, key: known.key };
    const page = readProfilePage(output, profile, { token, size, received, formats });
    if (!page.ok) {
      const smaller =
        size && known.step?.by !== "page" && isCutShort(output) && lowerSize(size, page);
      if (!smaller) return page;
      const again = await later(call, request, withSize(known, smaller));
      return again.ok ? { ...again, repeated: true } : again;
    }
    learnt = profile;
    const { step } = profile;
    const second =
      received > 0 &&
      (headLength === undefined ? received <= (size ?? 0) : received === headLength);
    if (
      second &&
      page.items.length === 0 &&
      page.more === false &&
      !profile.more &&
      step?.by === "token" &&
      !step.next.startsWith("$last")
    ) {
      const led = await leads(call, profile, received);
      if (led !== true) return led || { ...page, more: undefined, profile };
    }
    const checked = await doubtingOffset(probeOf(call, target, profile), page, profile, received);
    return checked.ok ? finished(call, checked, profile, request) : checked;
  }

  return (call, request) => {
    const known = request.profile ?? (request.token === undefined ? undefined : learnt);
    if (known?.step) return later(call, request, known);
    return speaksContract || request.token !== undefined
      ? contract(call, request)
      : first(call, request);
  };
}
