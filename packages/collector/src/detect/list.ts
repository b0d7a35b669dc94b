// Where in an answer the list is.
import { isRecord, wordsIn } from "@mcp-pagination/lib";
import { looksLikeError } from "../client/error-text.js";
import { valueAt } from "../path.js";
import type { FullProfile } from "../profiles/profile.js";
import { hasId, joined } from "../read/fields.js";
import { isBare, isText, locate, unwrapped } from "../read/locate.js";
import { isErrorOutput, jsonOf, type Output } from "../read/output.js";
import { HOLDERS, isPagingName, ITEMS, plain } from "../read/words.js";
import { keyAmong, singular } from "./key.js";
import { ASIDES, LISTS, OF_RESULT_SET, RESULT_SETS } from "./words.js";

/** The paths of the list, or of several between which nothing decides. */
export type Lists = Pick<FullProfile, "format"> & { readonly paths: readonly string[] };

/** What is known before the answer is looked at. */
export interface Clues {
  readonly tool: string;
  /** The tool has a paging argument. */
  readonly pages: boolean;
  readonly root?: string | undefined;
}

interface Candidate {
  readonly path: string;
  readonly name: string;
  readonly list: unknown[];
  /** It is a field of one record, such as an issue's labels. */
  readonly ofRecord: boolean;
}

const MOST_DEPTH = 6;
/** More arrays than these are a map of lists, of which none is the one. */
const MOST_LISTS = 100;
const BLOCKS: Lists = { format: "blocks", paths: [""] };

/** `{ sql, rows, count }`: rows with nothing beside them but what a query's answer has. */
function isResultSet(value: unknown): value is Record<string, unknown> {
  const names = isRecord(value) ? Object.keys(value) : [];
  const [rows, ...others] = names.filter(
    (name) => !isPagingName(name) && !OF_RESULT_SET.test(plain(name)),
  );
  return (
    others.length === 0 &&
    /^(?:rows|records|results)$/.test(rows ?? "") &&
    Array.isArray(valueAt(value, rows ?? ""))
  );
}

function inResultSets(sets: unknown[], path: string): Candidate[] | undefined {
  if (sets.length === 0 || sets.length > 20 || !sets.every(isResultSet)) return undefined;
  const all = sets.flatMap((set, at) => arraysIn(set, joined(path, String(at)), 0));
  // `SET …; SELECT …` gives a set with no rows first.
  const filled = all.filter(({ list, name }) => list.length > 0 && ITEMS.test(name));
  return filled.length > 0 ? filled : all.filter(({ name }) => ITEMS.test(name)).slice(-1);
}

/** Relay's `edges` hold the items under `node`, and may repeat the `nodes` beside them. */
function inEdges(edges: Candidate, { nodes, pageInfo }: Record<string, unknown>): Candidate[] {
  const { list, path } = edges;
  if (Array.isArray(nodes) && (pageInfo || list.some((edge) => isRecord(edge) && "cursor" in edge)))
    return [];
  const wrapped = list.every((edge) => edge === null || (isRecord(edge) && "node" in edge));
  return [wrapped ? { ...edges, path: `${path}.*.node` } : edges];
}

const isAside = (name: string): boolean =>
  ASIDES.test(name) || (HOLDERS.test(name) && name !== "page") || name.includes("key");

function arraysIn(holder: Record<string, unknown>, at: string, depth: number): Candidate[] {
  const ofRecord = hasId(holder) && !Object.keys(holder).some(isPagingName);
  return Object.entries(holder).flatMap(([spelled, value]): Candidate[] => {
    const name = plain(spelled);
    const path = joined(at, spelled);
    if (isRecord(value)) return depth > 0 && !isAside(name) ? arraysIn(value, path, depth - 1) : [];
    if (!Array.isArray(value) || /^(?:searchafter|next\w*)$/.test(name)) return [];
    const candidate = { path, name, list: value, ofRecord };
    if (name === "edges") return inEdges(candidate, holder);
    return (RESULT_SETS.test(name) ? inResultSets(value, path) : undefined) ?? [candidate];
  });
}

/** Whether the tool is named after the array, or after the object around one called `items`. */
function isNamed({ name, path }: Candidate, nouns: readonly string[]): boolean {
  const own = singular(name);
  if (nouns.some((_, at) => [1, 2, 3].some((n) => nouns.slice(at, at + n).join("") === own)))
    return true;
  const outer = path.split(".").at(path.includes("*") ? -4 : -2) ?? "";
  return ITEMS.test(name) && nouns.includes(singular(plain(outer)));
}

const fieldsIn = ({ list: [item] }: Candidate): string =>
  Object.keys(isRecord(item) ? item : {}).join();

function pathsIn(whole: unknown, { tool, root = "" }: Clues): string[] {
  const value = valueAt(unwrapped(whole), root);
  if (Array.isArray(value)) return inResultSets(value, "")?.map(({ path }) => path) ?? [""];
  if (!isRecord(value)) return [];
  const nouns = wordsIn(tool).map(singular);
  const all = arraysIn(value, "", MOST_DEPTH).filter(
    (each) =>
      !(ASIDES.test(each.name) || each.ofRecord) ||
      isNamed(each, nouns) ||
      (each.ofRecord && ITEMS.test(each.name)),
  );
  if (all.length > MOST_LISTS) return all.slice(0, MOST_LISTS).map(({ path }) => path);
  const ofObjects = all.filter(({ list }) => list.some(isRecord));
  const usual = all.filter(({ name }) => ITEMS.test(name));
  const narrowed = [
    // The tool's name may as well speak of a filter, or of a list that is loaded beside the items.
    all.filter(
      (each) =>
        isNamed(each, nouns) &&
        (ofObjects.includes(each) ? usual : ofObjects).every(
          (other) => other === each || !ofObjects.includes(other),
        ),
    ),
    // Its rivals are empty or hold only words.
    usual.filter((each) => ofObjects.every((other) => other === each)),
    all.some((each) => each.list.length === 0) ? [] : ofObjects,
  ].find((some) => some.length === 1);
  const [chosen] = narrowed ?? [];
  // `tickets` and `archived_tickets` are two lists, whichever the tool is named after.
  const alike = ofObjects.filter((each) => chosen && fieldsIn(each) === fieldsIn(chosen));
  return (alike.length > 1 ? alike : (narrowed ?? all)).map(({ path }) => path);
}

/** A list in one block of JSON, or one that has a block for each item or each part. */
function inBlocks(output: Output, clues: Clues): Lists | undefined {
  const values = output.parsed();
  const arrays = values.filter(Array.isArray).length;
  if (arrays > 1) return BLOCKS;
  const lists = values.map((value) => pathsIn(value, clues)).filter((paths) => paths.length > 0);
  const records =
    (arrays === 0 && values.length > 0 && locate(output, { ...BLOCKS, items: "" })?.items) || [];
  const least = clues.pages && lists.length === 0 ? 1 : 2;
  if (records.length >= least && keyAmong(records, clues.tool) !== undefined) return BLOCKS;
  const [paths, other] = lists;
  if (paths) return other ? undefined : { paths };
  return records.length > 1 ? BLOCKS : undefined;
}

function inText(output: Output, clues: Clues): Lists | undefined {
  const text = output.laidOut();
  if (!text?.ok || text.value === undefined) return undefined;
  if (text.raw && (isErrorOutput(output) || !isText(output))) return undefined;
  const paths = pathsIn(text.value, clues);
  return paths.length > 0 ? { paths, ...(text.format && { format: text.format }) } : undefined;
}

/** An answer with no list may stand for an empty one, if it speaks of paging or its tool lists. */
function leftOut(output: Output, { pages, tool }: Clues): Lists | undefined {
  const value = jsonOf(output);
  const counted = isRecord(value) && Object.keys(value).some(isPagingName);
  const items = value === null && isBare(value) ? "" : "items";
  const blank = locate(output, { items, emptyOmitted: true })?.items.length === 0;
  const lists = isText(output) && wordsIn(tool).some((word) => LISTS.test(word));
  return (pages || counted || lists) && blank ? { paths: [items] } : undefined;
}

export function findLists(output: Output, clues: Clues): Lists | undefined {
  if (output.isError) return undefined;
  const paths = pathsIn(output.structured, clues);
  if (paths.length > 0) return { paths };
  const found = inBlocks(output, clues);
  if (found || output.parsed().some(looksLikeError)) return found;
  return inText(output, clues) ?? leftOut(output, clues);
}
