/**
 * Mends two ways in which people type quotes, and which papaparse misreads: a space before a quoted
 * cell (`7, "a, b"`), and text after one (`"Save" fails`). Lines must end in "\n", and keep their numbers.
 */
export function tidyQuotes(text: string, delimiter: string): string {
  const mark = delimiter.replace(/\W/g, "\\$&");
  const cell = new RegExp(`(?<![^${mark}\\n]) *("[^"]*(?:""[^"]*)*")([^${mark}\\n]*)`, "g");
  return text.replace(cell, (whole, quoted: string, rest: string) => {
    if (rest.trim() === "") return quoted;
    // Across lines it is more likely a stray quote, which the parser reports.
    return quoted.includes("\n") ? whole : `"${(quoted + rest).replaceAll('"', '""')}"`;
  });
}
