import { detectArguments, type Inspection } from "@mcp-pagination/collector";
import { valueAt } from "@mcp-pagination/lib";
import type { Settings } from "../settings.js";
import { allPagesName, offersAllPages } from "../tools/all-pages.js";
import { holdsQuery } from "../tools/argument-roles.js";
import { refusalToCall } from "../tools/callable.js";
import type { Names } from "../tools/definitions.js";
import type { RelayedCall } from "./server-results.js";

const WARNING = "Do not count from it, or conclude that something is absent.";
/** Hardly a server cuts a list shorter than this unasked. */
const SMALLEST_PAGE = 10;

/** A bare array from a tool that pages by number says nothing of its end, and may be full. */
function mayBePage({ tool, args }: RelayedCall, list: Inspection): boolean {
  const { items, whole, total, profile } = list;
  if (!tool || whole || total !== undefined || !profile || profile.more || profile.pages)
    return false;
  const { style, size } = detectArguments(tool, args);
  const asked = size === undefined ? NaN : Number(valueAt(args, size));
  const full = items.length >= SMALLEST_PAGE || (items.length > 0 && items.length >= asked);
  return full && style !== "token" && (style !== "none" || size !== undefined);
}

function factAbout(call: RelayedCall, list: Inspection): string | undefined {
  const { items, total, more } = list;
  const shown = total !== undefined && total > items.length ? ` of ${total}` : "";
  if (more) {
    return `This is one page, not the whole list: ${items.length}${shown} items, and more exist.`;
  }
  if (!mayBePage(call, list)) return undefined;
  return `This may be one page, not the whole list: ${items.length} items, and no sign of an end.`;
}

/** What the model must know of a list that is, or may be, only a part. */
export function pageNote(
  call: RelayedCall,
  list: Inspection,
  names: Names,
  settings: Settings,
): string | undefined {
  const { name, tool, args } = call;
  // No other page holds what a gap lacks.
  if (!list.more && list.gaps.length > 0) {
    return `This list of ${list.items.length} items says that a part is missing. ${WARNING}`;
  }
  const fact = factAbout(call, list);
  if (!fact) return undefined;
  if (!tool || refusalToCall(tool, settings) !== undefined) return `${fact} ${WARNING}`;
  if (
    offersAllPages(tool, settings) &&
    detectArguments(tool).style === "none" &&
    holdsQuery(args)
  ) {
    return `${fact} ${WARNING} Count or group in the query itself. To get every row, give it a unique order, write {{limit}} and {{offset}} as its limit and offset, and add "${allPagesName(tool)}".`;
  }
  const how = offersAllPages(tool, settings)
    ? `call ${name} again without paging arguments, and add "${allPagesName(tool)}", such as "select count(*) from items"`
    : `call ${names.collect_all} with tool "${name}" and the same arguments`;
  return `${fact} ${WARNING} To read every page and count with SQL, ${how}.`;
}
