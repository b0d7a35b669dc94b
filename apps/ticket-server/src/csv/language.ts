import { Info } from "luxon";
import { quote, UserError } from "../user-error.js";

const plain = (word: string): string =>
  word
    .normalize("NFD")
    .replace(/[\p{M}.\s]/gu, "")
    .toLowerCase();

function localeOf(language: string): string {
  try {
    const [locale] = Intl.DateTimeFormat.supportedLocalesOf(language.replaceAll("_", "-"));
    if (locale) return locale;
  } catch {
    // It is not even shaped like a language tag.
  }
  throw new UserError(`${quote(language)} is not a language code such as es, de or pt-BR.`);
}

/** The one entry that has this name, or whose name starts so: trackers abbreviate in their own ways. */
function indexOf(word: string, lists: readonly string[][]): number | undefined {
  const where = (fits: (name: string) => boolean): number[] => [
    ...new Set(
      lists.flatMap((names) => names.flatMap((name, at) => (fits(plain(name)) ? [at] : []))),
    ),
  ];
  const [exact] = where((name) => name === word);
  const started = word.length >= 3 ? where((name) => name.startsWith(word)) : [];
  return exact ?? (started.length === 1 ? started[0] : undefined);
}

/** Turns the words of a day, such as "martes 4 de agosto de 2026", into English: "4 Aug 2026". */
export function toEnglish(language: string): (day: string) => string {
  const options = { locale: localeOf(language), outputCalendar: "gregory" } as const;
  const lengths = ["short", "long"] as const;
  const months = lengths.flatMap((length) => [
    Info.months(length, options),
    Info.monthsFormat(length, options),
  ]);
  const weekdays = lengths.map((length) => Info.weekdays(length, options));
  const english = Info.months("short", { locale: "en-US" });
  const fillers = new Intl.DateTimeFormat(options.locale, { dateStyle: "long" })
    .formatToParts(0)
    .flatMap(({ type, value }) => (type === "literal" ? [plain(value)] : []));

  return (day) => {
    const words = day.split(" ").filter((word) => !fillers.includes(plain(word)));
    // Only their number tells "mar" for Tuesday from "mar" for March.
    if (words.length > 3 && indexOf(plain(words[0] ?? ""), weekdays) !== undefined) words.shift();
    const translated = (word: string): string =>
      /^\d+$/.test(word) ? word : (english[indexOf(plain(word), months) ?? -1] ?? word);
    return words.map(translated).join(" ");
  };
}
