// A column or status that was not understood must give no figure, such as "all are unassigned".
import { listed, UserError } from "../user-error.js";
import { REQUIRED, type Field, type Mapping } from "./columns.js";
import type { Table } from "./table.js";

/** What a report counts by. Any field of a group serves. */
const COUNTED: readonly (readonly [Field, ...Field[]])[] = [
  ["assignee"],
  ["labels"],
  ["due", "nextAction"],
];

const NAMES_A_PERSON = /assign|owne[rd]|responsib|handle[rd]|agent|developer|engineer|technician/i;

/** The headings of the columns that hold something, and were not recognised. */
function unplacedHeadings({ headings, columns, rows }: Table): string[] {
  const used = new Set(Object.values(columns).flat());
  const unused = headings.filter((_, at) => !used.has(at) && rows.some(({ cells }) => cells[at]));
  return [...new Set(unused)].filter(Boolean);
}

/** Throws where a column seems to have been missed. Its warning lists those that one may be among. */
export function checkPlaced(
  table: Table,
  mapping: Mapping,
  statuses: readonly string[],
): string | undefined {
  const headings = unplacedHeadings(table);
  const lacks = (field: Field): boolean => table.columns[field].length === 0 && !(field in mapping);
  const lacking = COUNTED.filter((group) => group.every(lacks)).map(([field]) => field);
  const others = headings.length > 0 && `Headings that were not recognised: ${listed(headings)}.`;
  const columns = (fields: readonly Field[]): string =>
    `No column was found for ${fields.join(", ")}. Pass --column "${fields[0] ?? ""}=HEADING" for each, or "${fields[0] ?? ""}=" where the file has none.`;

  // A file whose required headings are not the usual ones will have its own for the rest too.
  const hidden = others && lacking.length > 0 && REQUIRED.some((field) => field in mapping);
  const owned = lacks("assignee") && headings.some((heading) => NAMES_A_PERSON.test(heading));
  const problems = [
    statuses.length > 0 &&
      `Nothing says whether these statuses are open: ${listed(statuses)}. Pass --column "closed=HEADING" if a column has the time of closing, or --csv-status "NAME=open" or "NAME=closed" for each.`,
    hidden ? columns(lacking) : owned && columns(["assignee"]),
  ].filter(Boolean);
  if (problems.length > 0) throw new UserError([...problems, others].filter(Boolean).join(" "));
  return others && lacks("assignee") ? `${columns(["assignee"])} ${others}` : undefined;
}
