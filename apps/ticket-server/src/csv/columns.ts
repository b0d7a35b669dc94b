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
  assignee: ["Assignee", "Assigned to"],
  nextAction: ["Next action", "Custom field (Next action)"],
  labels: ["Labels", "Keywords"],
  description: ["Description"],
  resolution: ["Resolution"],
  category: ["Status Category"],
} as const;

export type Field = keyof typeof HEADINGS;

/** The columns that hold each field. Jira repeats a column for a field with several values. */
export type Columns = Readonly<Record<Field, readonly number[]>>;

const plain = (heading: string): string =>
  heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");

export function columnsOf(header: readonly string[]): Columns {
  const given = header.map(plain);
  const entries = Object.entries(HEADINGS).map(([field, headings]) => {
    const found = headings.map(plain).find((heading) => given.includes(heading));
    return [field, given.flatMap((heading, at) => (heading === found ? [at] : []))];
  });
  return Object.fromEntries(entries) as Columns;
}

export const REQUIRED: readonly Field[] = ["id", "title", "status", "created"];

/** Names the required columns that are absent. */
export function missingColumns(columns: Columns): string[] {
  // Bugzilla's default export has only the time of the last change.
  const present = (field: Field): boolean =>
    columns[field].length > 0 || (field === "created" && columns.changed.length > 0);
  return REQUIRED.filter((field) => !present(field)).map(
    (field) => `${field} (such as "${HEADINGS[field][0]}")`,
  );
}
