// A details tool such as `get_issue` answers with one record, where a walk looks for a list.
import { isRecord } from "@mcp-pagination/lib";
import { SIZES } from "../detect/words.js";
import type { PageRead, Pages, Reading } from "../pages.js";
import { countOf, fieldsOf, says, signsOfMore, type Field } from "../read/fields.js";
import { jsonOf, outputOf } from "../read/output.js";
import { ENVELOPE, INCOMPLETE, isPagingName, ITEMS, plain, TRUNCATED } from "../read/words.js";
import type { Row } from "./fill.js";

/** An object that has only these is a remark, such as `{"message": "Not Found"}`. */
const REMARK = /^(?:message|msg|errors?|detail|code|status(?:code)?|ok|success|documentationurl)$/;

function objectIn(raw: unknown): Row | undefined {
  const output = outputOf(raw);
  if ("ok" in output || output.isError || output.parsed().length > 1) return undefined;
  const value = jsonOf(output);
  const isText =
    isRecord(value) && Object.keys(value).join() === "result" && !isRecord(value.result);
  return isRecord(value) && !isText ? value : undefined;
}

/** Whether it has a value that is neither a list's wrapping nor an echo of the arguments. */
function hasOwnValue(object: Row, echoes: readonly string[]): boolean {
  return Object.entries(object).some(([name, value]) => {
    if (Array.isArray(value) || isPagingName(name) || ENVELOPE.test(plain(name))) return false;
    if (isRecord(value)) return hasOwnValue(value, echoes);
    return !echoes.includes(String(value));
  });
}

/** In `{name, roles: […]}` from `get_user`, the roles are a field. From `get_roles`, they are the list. */
function tookAField(page: PageRead, object: Row, tool: string, args: Row): boolean {
  const echoes = Object.values(args).map(String);
  if (page.lists) return hasOwnValue(object, echoes);
  const path = page.profile?.items;
  if (typeof path !== "string" || page.next !== undefined || page.more !== undefined) return false;
  const name = plain(path.split(".").at(-1) ?? "");
  const isTheList = ITEMS.test(name) || plain(tool).includes(name.replace(/(?:ie|e)?s$/, ""));
  return !isTheList && page.total === undefined && hasOwnValue(object, echoes);
}

/** `{maxResults: 20, spent: [20 entries]}` is a full page, whatever else it holds. */
function holdsFullPage(fields: readonly Field[]): boolean {
  // The last of these names, such as `size`, are as often a record's own.
  const sizes = fields.filter(({ name }) => SIZES.slice(0, -1).some((names) => names.test(name)));
  const lengths = fields.flatMap(({ value }) => (Array.isArray(value) && value.length) || []);
  return sizes.some(({ value }) => lengths.includes(countOf(value) ?? 0));
}

function recordIn(reading: Reading, tool: string, args: Row): PageRead | undefined {
  const object = reading.ok || reading.code === "unreadable" ? objectIn(reading.raw) : undefined;
  if (!object || (reading.ok && !tookAField(reading, object, tool, args))) return undefined;
  const entries = Object.entries(object);
  const isLists = entries.every(([, value]) => Array.isArray(value));
  const isRemark = entries.every(([name]) => REMARK.test(plain(name)));
  // `{"status": "Open"}` is an answer.
  if (isLists || (isRemark && Object.keys(object).join() !== "status")) return undefined;
  const fields = fieldsOf(object, "").filter(({ holder }) => holder.near);
  if (holdsFullPage(fields)) return undefined;
  // Its `total` is a sum of its own, so no count of rows falls short of it.
  const cut =
    signsOfMore(fields) ?? (says(fields, TRUNCATED, true) || says(fields, INCOMPLETE, true));
  return { ok: true, items: [object], more: cut ? true : false, raw: reading.raw };
}

/** Pages on which a lone record is one item, and the end. `onRecord` is told where it was one. */
export function takingRecords(pages: Pages, args: Row, onRecord: () => void): Pages {
  let record: PageRead | undefined;
  return {
    ...pages,
    async read(request) {
      if (record) return record;
      const reading = await pages.read(request);
      const opens = request?.token === undefined && !request?.direct;
      record = opens ? recordIn(reading, pages.name, args) : undefined;
      if (record) onRecord();
      return record ?? reading;
    },
  };
}
