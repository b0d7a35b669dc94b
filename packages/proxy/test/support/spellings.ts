// How real APIs and drivers write money and time. `common` ones must never be refused.

const fixed = (cents) => (cents / 100).toFixed(2);
const local = (locale) => (cents) =>
  (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });

export const MONEY = {
  common: {
    "JSON number": (cents) => cents / 100,
    "SQL driver": fixed,
    "MySQL DECIMAL(19,4)": (cents) => (cents / 100).toFixed(4),
    "no trailing zeros": (cents) => String(cents / 100),
    "number or text": (cents) => (cents % 3 ? fixed(cents) : cents / 100),
    MongoDB: (cents) => ({ $numberDecimal: fixed(cents) }),
    "en-US": local("en-US"),
    "PostgreSQL money": (cents) => `${cents < 0 ? "-" : ""}$${local("en-US")(Math.abs(cents))}`,
  },
  rare: {
    "de-DE": local("de-DE"),
    "fr-FR": local("fr-FR"),
    "en-IN": local("en-IN"),
    euros: (cents) => `${local("de-DE")(cents)} €`,
    "with a code": (cents) => `USD ${fixed(cents)}`,
    accounting: (cents) => (cents < 0 ? `(${fixed(-cents)})` : fixed(cents)),
    exponent: (cents) => (cents / 100).toExponential(),
    padded: (cents) => fixed(cents).padStart(12),
  },
};

const iso = (ms) => new Date(ms).toISOString();
const at = (ms, hours) => iso(ms + hours * 3_600_000).slice(0, 19);
function parts(ms) {
  const [weekday, day, name, year, time] = new Date(ms).toUTCString().split(/,? /);
  const hour = new Date(ms).getUTCHours();
  const twelve = `${hour % 12 || 12}${time.slice(2, 5)} ${hour < 12 ? "AM" : "PM"}`;
  return { weekday, day, name, year, time, twelve, month: iso(ms).slice(5, 7) };
}
const by = (write) => (ms) => write(parts(ms));

export const TIME = {
  common: {
    JavaScript: iso,
    GitHub: (ms) => `${at(ms, 0)}Z`,
    Jira: (ms) => `${at(ms, 0)}.000+0000`,
    "Jira, in India": (ms) => `${at(ms, 5.5)}.000+0530`,
    "several zones": (ms) => (ms % 7 ? `${at(ms, -8)}-08:00` : `${at(ms, 2)}+02:00`),
    PostgreSQL: (ms) => `${at(ms, 1).replace("T", " ")}+01`,
    MySQL: (ms) => at(ms, 0).replace("T", " "),
    Python: (ms) => `${at(ms, 0)}.000000+00:00`,
    ".NET": (ms) => `${at(ms, 0)}.0000000Z`,
    Java: (ms) => `${at(ms, 9)}+09:00[Asia/Tokyo]`,
    Go: (ms) => `${at(ms, 0).replace("T", " ")} +0000 UTC`,
    BigQuery: (ms) => `${at(ms, 0).replace("T", " ")} UTC`,
    iCalendar: (ms) => `${at(ms, 0).replace(/[-:]/g, "")}Z`,
    MongoDB: (ms) => ({ $date: iso(ms) }),
    "MongoDB, canonical": (ms) => ({ $date: { $numberLong: String(ms) } }),
    HTTP: (ms) => new Date(ms).toUTCString(),
    "Jira's CSV": by((p) => `${p.day}/${p.name}/${p.year.slice(2)} ${p.time.slice(0, 5)}`),
    "Jira Cloud's CSV": by((p) => `${p.day}/${p.name}/${p.year.slice(2)} ${p.twelve}`),
    Twitter: by((p) => `${p.weekday} ${p.name} ${p.day} ${p.time} +0000 ${p.year}`),
    git: by((p) => `${p.weekday} ${p.name} ${Number(p.day)} ${p.time} ${p.year} +0000`),
    prose: by((p) => `${p.name} ${Number(p.day)}, ${p.year} at ${p.twelve}`),
    German: by((p) => `${p.day}.${p.month}.${p.year} ${p.time}`),
  },
  rare: {
    American: by((p) => `${Number(p.month)}/${Number(p.day)}/${p.year} ${p.twelve}`),
    British: by((p) => `${p.day}/${p.month}/${p.year} ${p.time}`),
    "short year": by((p) => `${p.day}/${p.month}/${p.year.slice(2)} ${p.time}`),
    "named zone": (ms) => `${at(ms, -5).replace("T", " ")} EST`,
    French: (ms) =>
      new Date(ms).toLocaleString("fr", {
        dateStyle: "medium",
        timeStyle: "short",
        timeZone: "UTC",
      }),
    seconds: (ms) => ms / 1000,
    "milliseconds as text": String,
  },
};
