import { describe, expect, test } from "vitest";
import { parseExport, readExport } from "../src/csv/read-export.js";
import { scratchFile } from "./support/databases.js";

const HEADER =
  "Summary,Issue key,Status,Assignee,Created,Resolved,Due Date,Labels,Labels,Description";
const CLEAN = `${HEADER}
Export fails,BIL-1,Open,agent-01,30/Sep/21 5:20 PM,,14/Oct/21 12:00 AM,urgent,café,"Two
""lines"""
Sign-in is slow,MOB-2,Closed,Unassigned,04/Oct/21 8:00 AM,15/Oct/21 10:04 AM,,,,
`;
const TICKETS = [
  {
    id: "BIL-1",
    project: "BIL",
    title: "Export fails",
    status: "Open",
    open: true,
    assignee: "agent-01",
    nextAction: "Due 2021-10-14",
    labels: ["café", "urgent"],
    createdAt: "2021-09-30T17:20:00.000Z",
    closedAt: null,
    description: 'Two\n"lines"',
  },
  {
    id: "MOB-2",
    project: "MOB",
    title: "Sign-in is slow",
    status: "Closed",
    open: false,
    assignee: null,
    nextAction: null,
    labels: [],
    createdAt: "2021-10-04T08:00:00.000Z",
    closedAt: "2021-10-15T10:04:00.000Z",
  },
];

const read = (content, options = {}) => readExport(scratchFile(content), options);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const withDates = (...dates) =>
  ["Key;Summary;Status;Created", ...dates.map((date, at) => `A-${at};x;Open;${date}`)].join("\n");
const created = (text, options?) => parseExport(text, options).tickets.map((t) => t.createdAt);

test.each([
  ["as exported", CLEAN],
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["a sep= line", `sep=^\n${CLEAN.replaceAll(",", "^")}`],
  ["a BOM and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16 with tabs", utf16(CLEAN.replaceAll(",", "\t"))],
  ["big-endian UTF-16", utf16(CLEAN).swap16()],
  ["capital headings", CLEAN.replace(HEADER, HEADER.toUpperCase())],
  ["titles and blank rows", `The "Q3 export,,\n\nStatus,all\n${CLEAN}\n,,,,,,,,,\n`],
  ["the header repeated", CLEAN.replace("Sign-in", `${HEADER}\nSign-in`)],
])("an export with %s gives the same tickets", async (_, content) => {
  expect((await read(content)).tickets).toEqual(TICKETS);
});

test("a Bugzilla export is read, and says where it lacks creation times", () => {
  const { tickets, warnings } =
    parseExport(`"Bug ID","Product","Status","Resolution","Summary","Changed","Deadline","Keywords"
7,"Core","NEW"," ---","Crash","2021-09-30 17:20:11","2021-10-14","crash, perf"
8,"Core","VERIFIED","FIXED","Leak","2021-10-04 08:00:00",,`);
  expect(tickets).toMatchObject([
    {
      id: "7",
      project: "Core",
      open: true,
      nextAction: "Due 2021-10-14",
      labels: ["crash", "perf"],
    },
    { id: "8", open: false, closedAt: null },
  ]);
  expect(warnings).toEqual([expect.stringContaining("no creation times")]);
});

test("a status of the tracker's own is final only if all of its tickets are resolved", () => {
  const rows = ["Shipped,Fixed", "Triage,Fixed", "triage,Unresolved", "Reopened,Fixed"];
  const text = rows.map((row, at) => `${at},x,2021-01-01,${row}`).join("\n");
  const { tickets } = parseExport(`ID,Summary,Opened,Status,Resolution\n${text}`);
  expect(tickets.map(({ open }) => open)).toEqual([false, true, true, true]);
});

test.each([
  ["a repeated id", "x,BIL-1,Open,,2021-01-01,,,,,", 'the id "BIL-1" is already used on line 2'],
  ["no id", "x,,Open,,2021-01-01,,,,,", "the id cell is empty"],
  ["no status", "x,A-1,,,2021-01-01,,,,,", "the status cell is empty"],
  ["a rounded id", "x,1.34E+07,Open,,2021-01-01,,,,,", "a spreadsheet rounded the id"],
  ["a long id", `x,${"9".repeat(191)},Open,,2021-01-01,,,,,`, "the id cell"],
  ["an impossible day", "x,A-1,Open,,31/Feb/21,,,,,", '"31/Feb/21" is not a date'],
  ["a bad due date", "x,A-1,Open,,2021-01-01,,soon,,,", '"soon" is not a date'],
  ["too few cells", "x,A-1,Open,,2021-01-01", "the row has 5 cells, and the header has 10"],
  ["too many cells", "x,y,A-1,Open,,2021-01-01,,,,,z", "the row has 11 cells"],
  ["an open quote", 'x,A-1,Open,,2021-01-01,,,,,"cut\nshort', "a quoted cell is not closed"],
  ["a NUL", "x\0,A-1,Open,,2021-01-01,,,,,", "it holds a NUL byte"],
])("a row with %s is reported by line and cause", (_, row, cause) => {
  for (const end of ["\n", "\r\n"]) {
    expect(() => parseExport(`${CLEAN}\n${row}`.replaceAll("\n", end))).toThrow(`line 6: ${cause}`);
  }
});

test("a file that is no export gets a message", async () => {
  await expect(read("")).rejects.toThrow("hold no header");
  await expect(read("Key,Summary,Created\n")).rejects.toThrow("no column for status");
  await expect(read(Buffer.from(CLEAN, "latin1"))).rejects.toThrow("not UTF-8");
  await expect(read(undefined)).rejects.toThrow("cannot be read");
});

describe("headings that are not known", () => {
  const text =
    "Informe, agosto\nClave de incidencia;Resumen;Estado;Creada;Resuelta\nA-1;x;Cerrada;2021-01-01;2021-01-02";
  const column = ["id=clave de incidencia", "Title=Resumen", "status=Estado", "created=Creada"];

  test("are listed, with the flag that maps them", () => {
    expect(() => parseExport(text)).toThrow(/line 2: .*"Clave de incidencia", "Resumen".*--column/);
    expect(() => parseExport("Issue number,Title,Status,Created\n1,x,Open,2021-01-01")).toThrow(
      /recognised: "Issue number"\. .*--column "id=HEADING"/,
    );
  });

  test("are read once mapped, but not while nothing tells what is closed", () => {
    expect(() => parseExport(text, { column })).toThrow(/"Cerrada".*closed=.*"Resuelta"/);
    expect(parseExport(text, { column: [...column, "closed=Resuelta"] })).toMatchObject({
      tickets: [{ id: "A-1", title: "x", open: false }],
      warnings: [],
    });
  });

  test("a slip in a mapping is an error, even for a field that is optional", () => {
    expect(() => parseExport(text, { column: [...column, "closed=Resuelto"] })).toThrow(
      'closed ("Resuelto")',
    );
    expect(() => parseExport(text, { column: ["key=Clave"] })).toThrow("The fields are id, title");
  });
});

describe("an export in another language", () => {
  const text = `Zusammenfassung;Vorgangsschlüssel;Status;Bearbeiter;Erstellt;Lösung;Statuskategorie;Leer
a;A-1;Offen;anna;2021-01-01;Nicht erledigt;Zu erledigen;
b;A-2;Geschlossen;ben;2021-01-01;Behoben;Fertig;`;
  const asked = ["id=Vorgangsschlüssel", "title=Zusammenfassung", "created=Erstellt"];
  const column = [...asked, "assignee=Bearbeiter", "labels=", "due="];

  test("is refused, with the columns and statuses that could not be placed", () => {
    expect(() => parseExport(text, { column: asked })).toThrow(
      /"Offen", "Geschlossen".*assignee, labels, due.*"Bearbeiter", "Lösung", "Statuskategorie"\.$/,
    );
  });

  test.each(["resolution=Lösung", "category=Statuskategorie"])(
    "takes no word that it cannot read from %s",
    (more) => {
      expect(() => parseExport(text, { column: [...column, more] })).toThrow('"Geschlossen"');
    },
  );

  test("is read once they are", () => {
    const csvStatus = ["offen=open", "Geschlossen = Closed"];
    expect(parseExport(text, { column, csvStatus })).toMatchObject({
      tickets: [
        { assignee: "anna", open: true },
        { assignee: "ben", open: false },
      ],
      warnings: [],
    });
    expect(() => parseExport(text, { column, csvStatus: ["Offen"] })).toThrow("NAME=open");
  });
});

test("a file with the usual headings and no assignee names its other columns", () => {
  const file = (heading) => `Key,Summary,Status,Created,${heading}\nA-1,x,Open,2021-01-01,ann`;
  const { warnings } = parseExport(file("Reporter"));
  expect(warnings).toEqual([expect.stringMatching(/assignee.*"Reporter"/)]);
  for (const heading of ["Owner", "Assignee name", "Responsible"]) {
    expect(() => parseExport(file(heading))).toThrow(new RegExp(`assignee=HEADING.*"${heading}"`));
    const { tickets } = parseExport(file(heading), { column: [`assignee=${heading}`] });
    expect(tickets[0].assignee).toBe("ann");
  }
});

test("quotes may be typed after a space, and before more text", () => {
  const text =
    'Key, Summary, Status, Created\n1, "a, b", Open, 2021-01-01\n2,"Save" fails,Open,2021-01-01';
  expect(parseExport(text).tickets.map(({ title }) => title)).toEqual(["a, b", '"Save" fails']);
});

test("Linear's tickets close when they are completed or canceled, whatever their status", () => {
  const on = (day) => `Tue Aug ${day} 2022 13:54:01 GMT+0000 (GMT)`;
  const { tickets, warnings } = parseExport(`ID,Title,Status,Created,Completed,Canceled
ENG-1,a,Todo,${on("02")},,
ENG-2,b,Shipped,${on("02")},${on("09")},
ENG-3,c,Canceled,${on("02")},,${on("16")}`);
  expect(tickets.map(({ open, closedAt }) => [open, closedAt])).toEqual([
    [true, null],
    [false, "2022-08-09T13:54:01.000Z"],
    [false, "2022-08-16T13:54:01.000Z"],
  ]);
  expect(warnings).toEqual([]);
  const sheet = "ID,Title,Status,Created,Completed\n1,a,Done,2022-08-02,yes";
  expect(parseExport(sheet).tickets).toHaveLength(1);
});

describe("dates", () => {
  test.each([
    "30/Sep/21 17:20",
    "30-SEP-2021 5:20:00 pm",
    "Thursday, September 30, 2021 5:20\u202FPM",
    "Thu, 30 Sep 2021 19:20:00 +0200",
    "2021-09-30T13:50:00.000-03:30",
    "2021/09/30 17:20 UTC",
    "Thu Sep 30 2021 17:20:00 GMT+0000 (GMT)",
    "Thu Sep 30 2021 19:20:00 GMT+0200 (Mitteleuropäische Sommerzeit)",
    "30.09.2021 17:20",
    "9/30/21 17:20",
  ])("%s is understood", (date) => {
    expect(created(withDates(date))).toEqual(["2021-09-30T17:20:00.000Z"]);
  });

  test.each([
    ["es", "04/ago/21 11:30 PM", "08-04T23:30"],
    ["es", "mar, 2 mar 2021 11:30 p. m.", "03-02T23:30"],
    ["es_ES", "04/SEP/21", "09-04T00:00"],
    ["pt-BR", "4 de março de 2021 09:00", "03-04T09:00"],
    ["de", "4. Mär. 2021, 09:00", "03-04T09:00"],
    ["fr", "04/juil./21 9:00 AM", "07-04T09:00"],
    ["ru", "4 мая 2021 г., 09:00", "05-04T09:00"],
    ["zh", "04/八月/21 09:00", "08-04T09:00"],
  ])("in %s, %s is understood", (dateLanguage, date, moment) => {
    expect(created(withDates(date), { dateLanguage })).toEqual([`2021-${moment}:00.000Z`]);
  });

  test("a month's language is never guessed, nor is a month that could be two", () => {
    expect(() => created(withDates("04/ago/21"))).toThrow("--date-language");
    expect(() => created(withDates("04/jui/21"), { dateLanguage: "fr" })).toThrow("not a date");
    expect(() => created(withDates("4/ago/21"), { dateLanguage: "Spanish" })).toThrow(
      "language code",
    );
  });

  test("the order of day and month comes from the file or an option, never from a guess", () => {
    expect(created(withDates("01/02/2021", "13/02/2021"))[0]).toMatch("2021-02-01");
    expect(created(withDates("01/02/2021", "02/13/2021"))[0]).toMatch("2021-01-02");
    expect(created(withDates("01/02/03"), { dateOrder: "ymd" })[0]).toMatch("2001-02-03");
    expect(() => created(withDates("01/02/2021"))).toThrow(/line 2: .*--date-order/);
    expect(() => created(withDates("13/02/21", "02/13/21"))).toThrow(/line 3: .*line 2/);
    expect(() => created(withDates("02/13/21"), { dateOrder: "dmy" })).toThrow("not a date");
  });

  test("times without an offset are in the zone given, and future ones are refused", () => {
    const options = { csvTimeZone: "Asia/Tokyo" };
    expect(created(withDates("2021-09-30 09:00"), options)).toEqual(["2021-09-30T00:00:00.000Z"]);
    const inTokyo = new Date(Date.now() + 8 * 3_600_000).toISOString().slice(0, 16);
    expect(() => created(withDates(inTokyo))).toThrow(/line 2: .*future.*--csv-time-zone/);
    expect(created(withDates(inTokyo), options)).toHaveLength(1);
  });
});

describe("what could be misread without a sign", () => {
  const file = (...rows) => ["Key,Status,Created,Summary,Resolution", ...rows].join("\n");

  test("a resolution of None ends no status", () => {
    const { tickets } = parseExport(
      file("A-1,Limbo,2024-01-01,x,None", "A-2,Parked,2024-01-01,x,n/a"),
    );
    expect(tickets.map(({ open }) => open)).toEqual([true, true]);
  });

  test("two stray quotes do not swallow the rows between them", () => {
    const text = file(
      'A-1,Open,2024-01-01,"Urgent,',
      "A-2,Open,2024-01-01,x,",
      'A-3,Open,2024-01-01,Monitor 27",',
    );
    expect(() => parseExport(text)).toThrow(/line 2: .*stray quote/);
  });

  test("an unquoted comma does not shift a row into its empty last cell", () => {
    const text = file("A-1,Open,2024-01-01,x,", "A-2,Open,2024-01-01,Hello, world,");
    expect(() => parseExport(text)).toThrow("line 3: the row has 6 cells");
  });

  test("dates that could start with the year are refused, unless one settles it", () => {
    expect(() => created(withDates("24/03/12"))).toThrow(/line 2: .*--date-order ymd/);
    expect(created(withDates("24/03/12"), { dateOrder: "dmy" })[0]).toMatch("2012-03-24");
    expect(created(withDates("03/12/12", "03/24/12"))[0]).toMatch("2012-03-12");
  });
});
