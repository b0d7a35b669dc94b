import { clip } from "@mcp-pagination/lib";
import { literal } from "../describe.js";
import { quoteText, spell } from "../names.js";
import { elementOf, sqlType, type ColumnType, type TextType } from "../types/column-type.js";
import { readInstant } from "../types/instants.js";

function toReadText(name: string, { figure, odd }: TextType): string {
  if (figure === undefined) return "Compare it with quoted text.";
  const others =
    odd === undefined || odd === figure
      ? "other values"
      : `values like ${quoteText(clip(odd, 40))}`;
  if (/^\d\d?[-/]\d\d?[-/]\d{2,4}/.test(figure)) {
    const layout = (a: string, b: string): string =>
      figure
        .replace(/^\d+(.)\d+.(\d+)/, (_, mark: string, year: string) =>
          [a, b, year.length > 2 ? "%Y" : "%y"].join(mark),
        )
        .replace(
          /\d\d?:\d\d(:\d\d)?( ?[ap]m)?/i,
          (_, s?: string, half?: string) =>
            `${half ? "%I" : "%H"}:%M${s ? ":%S" : ""}${half?.replace(/\S+/, "%p") ?? ""}`,
        );
    return `Say which number is the day: try_strptime(${name}, '${layout("%d", "%m")}') or try_strptime(${name}, '${layout("%m", "%d")}'). That makes NULL of what does not fit.`;
  }
  if (readInstant(figure, "day first") ?? /^\d{4}-\d\d-\d\d/.test(figure)) {
    return /^\d{4}-/.test(figure)
      ? `try_cast(${name} AS TIMESTAMPTZ) reads the times, and makes NULL of ${others}.`
      : `try_strptime(${name}, FORMAT), with a format such as '%d/%b/%y %H:%M', reads the times, and makes NULL of ${others}.`;
  }
  if (/^v?\d+(?:\.\d+){2}/.test(figure) || /vers|release/i.test(name)) {
    return `A version sorts as regexp_extract_all(${name}, '\\d+')::BIGINT[].`;
  }
  const examples = [figure, odd ?? ""];
  if (examples.some((text) => /\d,\d|^\(\D*\d/.test(text))) {
    const only = (mark: string): string =>
      `regexp_replace(replace(${name}, '(', '-'), '[^\\d${mark}-]', '', 'g')`;
    return `Say what the comma means: try_cast(${only(".")} AS DOUBLE) for thousands, or try_cast(replace(${only(",")}, ',', '.') AS DOUBLE) for decimals. Both drop any unit, so convert units that differ with CASE.`;
  }
  if (/^[1-9]\d{0,2}\.\d\d0$/.test(figure) && odd === undefined) {
    return `Say what the point means: try_cast(replace(${name}, '.', '') AS DOUBLE) for thousands, or try_cast(${name} AS DOUBLE) for decimals.`;
  }
  const hasUnit = Number.isNaN(Number(odd)) && /\d\D*\p{L}|^\W+\d/u.test(odd ?? "");
  if (/^[+-]?[\d.]+(?:e[+-]?\d+)?$/i.test(figure) && !hasUnit) {
    return `try_cast(${name} AS DOUBLE) reads the numbers, and makes NULL of ${others}.`;
  }
  return `Its number is try_cast(regexp_extract(${name}, '-?[\\d.]+') AS DOUBLE), and its unit regexp_extract(${name}, '[^\\d., -]+'). Convert each unit with CASE before you add or compare.`;
}

const TO_SECONDS = {
  seconds: "",
  milliseconds: " / 1000",
  microseconds: " / 1e6",
  nanoseconds: " / 1e9",
};

/** What a number counts, if it is a time between 1973 and 2286. */
export function epochUnit(type: ColumnType): keyof typeof TO_SECONDS | undefined {
  if (type.kind !== "number") return undefined;
  const digits = /^\d+/.exec(String(type.example))?.[0].length ?? 0;
  const units = Object.keys(TO_SECONDS) as (keyof typeof TO_SECONDS)[];
  return units.find((_, at) => digits === 9 + 3 * at || digits === 10 + 3 * at);
}

function toUse(type: ColumnType): string {
  const name = type.label;
  switch (type.kind) {
    case "text":
      return toReadText(name, type);
    case "number": {
      const unit = epochUnit(type);
      if (unit)
        return `If it counts ${unit} since 1970, its time is to_timestamp(${name}${TO_SECONDS[unit]}).`;
      return `Compare it with a plain number. Its text is ${name}::VARCHAR.`;
    }
    case "time":
      return `Write ${name} >= '2024-01-31', ${name} < now() - INTERVAL 90 DAY, strftime(${name}, '%Y-%m') or date_diff('day', ${name}, now()).`;
    case "list": {
      const element = elementOf(type);
      const open = `FROM the_table t, unnest(t.${name}) u(e)`;
      if (element.kind === "struct")
        return `Open it with ${open}, and use e.${element.members[0]?.key ?? ""}.`;
      const value = type.example === undefined ? "'x'" : literal(type.example, element);
      return `Write list_contains(${name}, ${value}) or len(${name}), or open it with ${open}.`;
    }
    case "json":
    case "item": {
      const key = type.kind === "json" ? type.inner[0]?.key : undefined;
      if (key !== undefined && /^\w+$/.test(name))
        return `Its fields are columns, such as ${spell(`${name}_${key}`)}.`;
      return `Take text from it with ${name} ->> '$.key' (or '$' for a plain value), or search it with json_contains(${name}, '"x"').`;
    }
    case "boolean":
      return "Compare it with true or false.";
    case "null":
    case "struct":
      return "";
  }
}

/** A column's type, an example, and how to ask about it. */
export function about(type: ColumnType): string {
  const element = elementOf(type);
  const seen =
    element.kind === "text" ? [element.figure, element.odd, type.example] : [type.example];
  const examples = [
    ...new Set(seen.flatMap((value) => (value === undefined ? [] : [literal(value, element)]))),
  ];
  const such = examples.length > 0 ? `, such as ${examples.slice(0, 2).join(" and ")}` : "";
  return `${type.label} is ${clip(sqlType(type, true), 300)}${such}. ${toUse(type)}`.trim();
}
