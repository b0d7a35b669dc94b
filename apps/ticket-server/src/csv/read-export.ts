import { Info } from "luxon";
import { fold, type Ticket } from "../tickets/ticket.js";
import { badLine, quote, UserError } from "../user-error.js";
import { mappingOf, type Field } from "./columns.js";
import { dateReader, mayStartWithYear, settleOrder, type DateOrder } from "./dates.js";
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

const DAY = 86_400_000;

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
  const readDate = dateReader(
    options.dateOrder ?? settleOrder(dates),
    options.csvTimeZone ?? "utc",
    options.dateLanguage,
  );
  const statuses = statusesOf(entries, columns, mapping, givenStatuses(options.csvStatus));
  const unplaced = checkPlaced(table, mapping, statuses.unplaced);
  const lines = new Map<string, number>();

  const tickets = entries.map(({ line, get, need, name, labels }): Ticket => {
    const id = name("id");
    if (/^\d[.,]\d+E\+\d+$/i.test(id)) {
      throw badLine(line, `a spreadsheet rounded the id to ${quote(id)}. Format the ids as text.`);
    }
    const earlier = lines.get(id);
    if (earlier) throw badLine(line, `the id ${quote(id)} is already used on line ${earlier}.`);
    lines.set(id, line);

    const createdAt = readDate({ line, text: need(created) });
    if (!options.dateOrder && createdAt.toMillis() > Date.now() + DAY) {
      if (mayStartWithYear(need(created))) {
        throw badLine(line, `${quote(need(created))} may start with its year. Pass --date-order.`);
      }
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
      assignee: get("assignee") ? name("assignee") : null,
      nextAction: get("nextAction") ?? (due ? `Due ${due.toISODate()}` : null),
      labels: labels(),
      createdAt: createdAt.toJSDate().toISOString(),
      closedAt: open || !closed ? null : closed.toJSDate().toISOString(),
      ...(description && { description }),
    };
  });

  const now = new Date().toISOString();
  const future = tickets.filter(({ createdAt }) => createdAt > now);
  const unsure =
    !options.dateOrder && dates.length > 0 && dates.every(({ text }) => mayStartWithYear(text));
  const warnings = [
    unplaced,
    unsure &&
      "Its dates are read with the year last. If the year comes first, pass --date-order ymd.",
    created === "changed" && "It has no creation times, so the times of the last change are used.",
    future[0] &&
      `${future.length} of its tickets, the first on line ${lines.get(future[0].id) ?? 0}, are created in the future, and no search finds them until then. Check --csv-time-zone.`,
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
