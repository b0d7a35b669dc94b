import { quote, UserError } from "../user-error.js";

/** The headings of Jira and Bugzilla for each field. Of several in one file, the first here wins. */
const HEADINGS = {
  id: ["Issue key", "Work item key", "Key", "Bug ID", "Issue id", "Work item id", "ID"],
  title: ["Summary", "Title", "short_desc", "short_short_desc"],
  status: ["Status", "bug_status"],
  created: ["Created", "Opened", "Creation date", "Created at", "opendate", "creation_ts"],
  changed: ["Changed", "Updated", "changeddate"],
  closed: ["Resolved", "Closed", "Resolution date", "Last Resolved", "cf_last_resolved"],
  due: ["Due Date", "Due", "Deadline"],
  project: ["Project key", "Project", "Product", "Project name"],
  assignee: ["Assignee", "Assigned to", "Assignees"],
  nextAction: ["Next action", "Custom field (Next action)"],
  labels: ["Labels", "Keywords"],
  description: ["Description"],
  resolution: ["Resolution"],
  category: ["Status Category"],
} as const;

/** Linear fills one of these with the time of closing. Either alone may as well hold "yes". */
const LINEAR_ENDINGS = ["Completed", "Canceled"];

export type Field = keyof typeof HEADINGS;

/** The columns that hold each field. Jira repeats a column for a field with several values. */
export type Columns = Readonly<Record<Field, readonly number[]>>;

const plain = (heading: string): string =>
  heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");

/** The user's own heading for a field. It replaces the usual ones, and "" says that there is none. */
export type Mapping = Readonly<Partial<Record<Field, string>>>;

/** Reads the values of --column, such as "id=Issue number". */
export function mappingOf(pairs: readonly string[] = []): Mapping {
  const fields = Object.keys(HEADINGS);
  const entries = pairs.map((pair) => {
    const [name = "", heading] = pair.split(/=(.*)/s);
    const field = fields.find((each) => plain(each) === plain(name));
    if (field && heading !== undefined) return [field, heading.trim()];
    throw new UserError(
      `--column ${quote(pair)} is not FIELD=HEADING. The fields are ${fields.join(", ")}.`,
    );
  });
  return Object.fromEntries(entries) as Mapping;
}

export function columnsOf(header: readonly string[], mapping: Mapping): Columns {
  const given = header.map(plain);
  const entries = Object.entries(HEADINGS).map(([field, usual]) => {
    const own = mapping[field as Field];
    const headings = own === undefined ? usual : [own].filter(Boolean);
    const found = headings.map(plain).find((heading) => given.includes(heading));
    return [field, given.flatMap((heading, at) => (heading === found ? [at] : []))];
  });
  const columns = Object.fromEntries(entries) as Columns;
  const endings = LINEAR_ENDINGS.map((heading) => given.indexOf(plain(heading)));
  const linear = !("closed" in mapping) && columns.closed.length === 0 && !endings.includes(-1);
  return linear ? { ...columns, closed: endings } : columns;
}

export const REQUIRED: readonly Field[] = ["id", "title", "status", "created"];

/** The fields that are required or mapped, and have no column. */
export function missingFields(columns: Columns, mapping: Mapping): Field[] {
  // Bugzilla's default export has only the time of the last change.
  const present = (field: Field): boolean =>
    columns[field].length > 0 ||
    (field === "created" && !mapping.created && columns.changed.length > 0);
  const mapped = (Object.keys(mapping) as Field[]).filter((field) => mapping[field]);
  const wanted = new Set([...REQUIRED, ...mapped]);
  return [...wanted].filter((field) => !present(field));
}

export const nameFields = (fields: readonly Field[], mapping: Mapping): string =>
  fields
    .map((field) => {
      const own = mapping[field];
      return `${field} (${own === undefined ? `such as "${HEADINGS[field][0]}"` : quote(own)})`;
    })
    .join(", ");
