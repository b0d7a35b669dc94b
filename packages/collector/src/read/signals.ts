// Reads the rest of an answer for anything that speaks against a whole list. It reports, and the
// walk decides what each signal is worth.
import { canonicalJson, isRecord, maskOpaque, wordsIn } from "@mcp-pagination/lib";
import type { PageRead, Signal, Token } from "../pages.js";
import type { Arguments } from "../profiles/ask.js";
import { quote } from "../quote.js";
import { saidIn } from "../text/sentences.js";
import type { Answer } from "./answer.js";
import { booleanOf, countOf, standsBeside, type Field } from "./fields.js";
import {
  hasLaterPages,
  isLargerTotal,
  isLongerPage,
  lacksParts,
  leadsOn,
  mayBeBytes,
  saysShortened,
} from "./figures.js";
import { meaningOf, remarksIn, stringsIn } from "./remarks.js";
import { FAILED, meaningOfName, STATUS, UNFINISHED, WHOLE, type Meaning } from "./stems.js";
import * as is from "./words.js";

/** The request and the paging fields that an answer's other words are held against. */
export interface Setting {
  readonly args: Arguments;
  /** The names of the tool and of its list, in lower case. */
  readonly about: string;
  readonly tokens: readonly (Token | undefined)[];
  /** The paths that the profile reads, less their `!` and `?`. */
  readonly own: readonly string[];
  /** The answer itself shows the way on, so that "more remains" is no news. */
  readonly goesOn: boolean;
  readonly size: number | undefined;
  /** The items up to the end of this page. */
  readonly read: number;
}

interface Finding {
  readonly meaning: Meaning;
  readonly known: boolean;
  readonly unlessTotal?: number;
  readonly shortened?: boolean;
}

const MOST_REPORTED = 10;
const LONGEST_QUOTE = 200;

function isSet(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (typeof value === "string")
    return !/^(?:false|n|no|no[ _](?:more|error).*|none|null|ok|success|0|)$/i.test(value);
  if (!isRecord(value)) return typeof value === "number" ? value > 0 : value === true;
  // `truncation: { applied: false, limit: 100 }`, and `error: { code: 0, message: "fine" }`.
  const flags = Object.values(value).filter((each) => typeof each === "boolean");
  return flags.length > 0
    ? flags.includes(true)
    : value.code !== 0 && Object.values(value).some(isSet);
}

/** The fields whose meaning we know. */
function knownMeaning({ name, value, holder }: Field): Meaning | undefined {
  const ofParts = /^(?:shards|clusters)$/.test(holder.name) && /^(?:failed|partial)$/.test(name);
  if (ofParts) return isSet(value) ? "fault" : undefined;
  if (!holder.near) return undefined;
  const status = name.endsWith("status") || (name === "type" && holder.name.endsWith("status"));
  if (status && value === "incomplete") return "fault";
  if (booleanOf(value) !== true && !(Array.isArray(value) && value.length > 0)) return undefined;
  if (is.INCOMPLETE.test(name)) return "fault";
  return is.TRUNCATED.test(name) ? "cut" : undefined;
}

const STATE =
  /^(?:num|total)?(?:failed|failures?|errors?|errored|cancell?ed|aborted|partial|incomplete|missing)(?:count)?$/;

const OTHER_STATES = /^(?:passed|open|running|pending|completed)(?:count)?$/;
const OF_QUOTA = /^(?:resets?(?:at|in)?|used)$/;
const OF_PARTS = /shard|source/;

/** `{ passed: 9, failed: 2 }` counts the items by state, and `{ limit, remaining, reset }` is a quota. */
function countsOtherThings(field: Field): boolean {
  const { name, value, holder } = field;
  if (countOf(value) === undefined) return false;
  if (name === "remaining") return standsBeside(field, OF_QUOTA);
  if (!STATE.test(name)) return false;
  return (
    standsBeside(field, OTHER_STATES) ||
    (is.STATISTICS.test(holder.name) && !standsBeside(field, OF_PARTS))
  );
}

/** From `list_failed_jobs`, `failed_count` counts what was asked for. */
function countsTheItems({ spelled, value }: Field, { about }: Setting): boolean {
  const own = wordsIn(spelled).filter((word) => meaningOfName(word, 1) === "fault");
  return countOf(value) !== undefined && own.some((word) => about.includes(word.slice(0, 4)));
}

function statusMeaning({ value, holder }: Field): Meaning | undefined {
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  if (text.length >= 40) return undefined;
  if (holder.near && FAILED.test(is.plain(text))) return "fault";
  if (holder.near && UNFINISHED.test(is.plain(text))) return "follows";
  return meaningOf({ text, warns: true });
}

function stemMeaning(field: Field): Meaning | undefined {
  const { name, spelled, value, holder } = field;
  // Flags beside the list are read as flags, and an error beside it as an error.
  const isFlag = is.MORE.test(name) && booleanOf(value) !== undefined;
  const elsewhere = holder.near ? isFlag : is.NEXT.test(name);
  if (elsewhere || holder.isRecord || countsOtherThings(field)) return undefined;
  if (booleanOf(value) === false) return WHOLE.test(name) ? "follows" : undefined;
  const said = STATUS.test(name) ? statusMeaning(field) : undefined;
  if (said) return said;
  if (!isSet(value) || (holder.path === "" && /^errors?$/.test(name))) return undefined;
  return meaningOfName(wordsIn(spelled.slice(0, 200)).join(" "), booleanOf(value) ?? value);
}

function findingIn(field: Field, answer: Answer, setting: Setting): Finding | undefined {
  const known = knownMeaning(field);
  if (known) return { meaning: known, known: true };
  if (setting.read > 0 && mayBeBytes(field, answer.items)) return undefined;
  if (lacksParts(field)) return { meaning: "fault", known: false };
  if (isLongerPage(field, answer)) return { meaning: "cut", known: false, shortened: true };
  if (
    isLargerTotal(field, setting.read, setting.about) ||
    leadsOn(field, answer) ||
    hasLaterPages(field, answer, setting.read)
  )
    return { meaning: "follows", known: false };
  const meaning = stemMeaning(field);
  if (!meaning || countsTheItems(field, setting)) return undefined;
  // Asked for 100, 5 came and 95 remain: the token steps past those, unless just 95 follow.
  const remaining = meaning === "follows" ? countOf(field.value) : undefined;
  if (remaining === undefined || answer.items.length + remaining !== setting.size)
    return { meaning, known: false };
  return { meaning: "cut", known: false, unlessTotal: setting.read + remaining };
}

/** Every name in the arguments with its value, at any depth. */
function echoesOf(args: unknown): string[] {
  return Object.entries(isRecord(args) ? args : {}).flatMap(([name, value]) => [
    `${is.plain(name)}=${canonicalJson(value)}`,
    ...echoesOf(value),
  ]);
}

function spelled({ path, value }: Field): string {
  const shown = isRecord(value) || Array.isArray(value) ? stringsIn(value).join(", ") : "";
  return `${path.replace(/^\$\w+\./, "")}: ${shown || JSON.stringify(value).slice(0, 1000)}`;
}

/** The server's limit was in force, but the list is within it: 7 documents, and a total of 7. */
function isIdleLimit({ spelled }: Field, { fields, items }: Answer): boolean {
  const isMet = ({ name, value }: Field): boolean => is.TOTAL.test(name) && value === items.length;
  return spelled === "appliedLimits" && fields.some(isMet);
}

export function signalsIn(answer: Answer, setting: Setting): Pick<PageRead, "signals" | "notes"> {
  const { args, tokens, own, goesOn } = setting;
  const quoted = (text: string): string => quote(maskOpaque(text), tokens, LONGEST_QUOTE);
  const signals = new Map<string, Signal>();
  const report = ({ meaning, ...finding }: Finding, said: string): void => {
    if ((meaning === "follows" && goesOn) || signals.size >= MOST_REPORTED * 10) return;
    const text = quoted(said);
    const cut = saysShortened(text, answer) && { shortened: true };
    signals.set(text, { of: meaning === "fault" ? "fault" : "more", ...finding, ...cut, text });
  };

  const echoes = new Set(echoesOf(args));
  const asked = stringsIn(args).filter((text) => text.length > 2);
  for (const field of answer.rest) {
    const finding = own.includes(field.path) ? undefined : findingIn(field, answer, setting);
    if (!finding || isIdleLimit(field, answer) || asked.includes(field.value as string)) continue;
    if (!echoes.has(`${field.name}=${canonicalJson(field.value)}`)) report(finding, spelled(field));
  }
  const remarks = remarksIn(answer);
  for (const { text, warns } of remarks) {
    // 'Results for "partial data"' repeats the query.
    const rest = asked.reduce((left, each) => left.replace(quotedOrAlone(each, left), ""), text);
    const counted = (saidIn(rest).total ?? 0) > setting.read && /\d (?:out )?of \d/.test(rest);
    const meaning = meaningOf({ text: rest, warns }) ?? (counted ? "follows" : undefined);
    if (meaning) report({ meaning, known: false }, text);
  }
  const weight = ({ of, known }: Signal): number => Number(known) + 2 * Number(of === "fault");
  const notes = remarks.filter(({ warns }) => warns).slice(0, MOST_REPORTED);
  return {
    signals: [...signals.values()].sort((a, b) => weight(b) - weight(a)).slice(0, MOST_REPORTED),
    notes: [...new Set(notes.map(({ text }) => quoted(text)))],
  };
}

/** An argument as a text repeats it. A single word counts only in quotes, as the text may mean it. */
function quotedOrAlone(argument: string, text: string): string {
  if (argument.includes(" ")) return argument;
  return (
    [`"${argument}"`, `'${argument}'`, `\`${argument}\``].find((each) => text.includes(each)) ?? ""
  );
}
