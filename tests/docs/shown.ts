// Compares what the manual shows with what was printed. In the manual, "…" stands for anything.
import { expect } from "vitest";

function pattern(shown: string): string {
  const literal = (part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const line = (text) =>
    text === "…" ? "(?:.*\\n)*?" : `${text.split("…").map(literal).join(".*")}\\n`;
  return shown.trimEnd().split("\n").map(line).join("");
}

/** Matches the whole of an output. */
export const shownText = (shown: string) => new RegExp(`^${pattern(shown)}$`);

/** For `toMatchObject`, since a shown value may leave fields out. */
export const shownJson = (shown: string) =>
  JSON.parse(shown, (_, value) =>
    typeof value === "string" && value.includes("…")
      ? expect.toSatisfy((real) => shownText(value).test(`${real}\n`), value)
      : value,
  );
