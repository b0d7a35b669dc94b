import { Info } from "luxon";
import { fold, NOT_RECORDED, type Ticket } from "../tickets/ticket.js";
import { badLine, quote, UserError } from "../user-error.js";
import { mappingOf, type Field } from "./columns.js";
import { checkYearLast, dateReader, settleOrder, type DateOrder } from "./dates.js";
import { entryOf } from "./entry.js";
import { givenStatuses, statusesOf } from "./statuses.js";
import { readTable } from "./table.js";
import { readText } from "./text.js";
import { checkPlaced } from "./unplaced.js";

export interface ExportOptions {
  readonly dateOrder?: DateOrder | undefined;
  readonly dateLanguage?: string | undefined;
  /** Each is FIELD=HEADING. */
  readonly column?: readonly string[] | undefined;
  /** Each is NAME=open or NAME=closed. */
  readonly csvStatus?: readonly string[] | undefined;
  readonly csvTimeZone?: string | undefined;
}

export interface Export {
  readonly tickets: Ticket[];
  /** The line on which each id was found. */
  readonly lines: ReadonlyMap<string, number>;
  readonly warnings: string[];
}

/** Makes tickets of the text of an export, or throws for the first thing wrong with it. */
export function parseExport(text: string, options: ExportOptions = {}): Export {
  const mapping = mappingOf(options.column);
  const table = readTable(text, mapping);
  const { columns, rows } = table;
  const entries = rows.map((row) => entryOf(row, columns));
  const created: Field = columns.created.length > 0 ? "created" : "changed";
  const dates = entries.flatMap(({ line, get }) =>
    [get(created), get("closed"), get("due")].flatMap((text) => (text ? [{ line, text }] : [])),
  );
  if (!options.dateOrder) {
    checkYearLast(
      dates,
      entries.map(({ get }) => get(created) ?? ""),
    );
  }
  const readDate = dateReader(
    options.dateOrder ?? settleOrder(dates),
    options.csvTimeZone ?? "utc",
    options.dateLanguage,
  );
  const statuses = statusesOf(entries, columns, mapping, givenStatuses(options.csvStatus));
  const unplaced = checkPlaced(table, mapping, statuses.unplaced);
  const lines = new Map<string, number>();
  const none = (...fields: Field[]): string | null =>
    fields.some((field) => columns[field].length > 0) ? null : NOT_RECORDED;

  const tickets = entries.map(({ line, get, need, name, labels }): Ticket => {
    const id = name("id");
    if (/^\d[.,]\d+E\+\d+$/i.test(id)) {
      throw badLine(line, `a spreadsheet rounded the id to ${quote(id)}. Format the ids as text.`);
    }
    const earlier = lines.get(id);
    if (earlier) throw badLine(line, `the id ${quote(id)} is already used on line ${earlier}.`);
    lines.set(id, line);

    const createdAt = readDate({ line, text: need(created) });
    if (createdAt.toMillis() > Date.now()) {
      // No search would find it until then, and a report without it would still say "complete".
      throw badLine(
        line,
        `${quote(need(created))} is in the future. Pass --csv-time-zone or --date-order.`,
      );
    }
    const [closed, due] = [get("closed"), get("due")].map((text) =>
      text ? readDate({ line, text }) : undefined,
    );
    const open = statuses.open.has(fold(name("status")));
    const description = get("description");
    return {
      id,
      project: get("project") ? name("project") : (/^([A-Z]\w*)-\d+$/i.exec(id)?.[1] ?? "default"),
      title: get("title") ?? "",
      status: name("status"),
      open,
      assignee: get("assignee") ? name("assignee") : none("assignee"),
      nextAction: get("nextAction") ?? (due ? `Due ${due.toISODate()}` : none("due", "nextAction")),
      labels: columns.labels.length > 0 ? labels() : [NOT_RECORDED],
      createdAt: createdAt.toJSDate().toISOString(),
      closedAt: open || !closed ? null : closed.toJSDate().toISOString(),
      ...(description && { description }),
    };
  });

  const warnings = [
    unplaced,
    created === "changed" && "It has no creation times, so the times of the last change are used.",
  ].filter((warning) => typeof warning === "string");
  return { tickets, lines, warnings };
}

export async function readExport(file: string, options: ExportOptions): Promise<Export> {
  if (options.csvTimeZone && !Info.isValidIANAZone(options.csvTimeZone)) {
    throw new UserError(`${quote(options.csvTimeZone)} is not a time zone such as Europe/Berlin.`);
  }
  try {
    return parseExport(await readText(file), options);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${file} was not imported: ${error.message}`);
  }
}
