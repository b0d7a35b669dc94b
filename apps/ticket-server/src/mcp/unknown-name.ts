import { PaginationError } from "@mcp-pagination/server";
import { fold } from "../tickets/ticket.js";
import { quote } from "../user-error.js";

const MAX_SUGGESTED = 40;

/** A likely typo must not come back as "complete, none". */
export function unknownName(
  argument: string,
  name: string,
  known: readonly string[],
): PaginationError {
  const alike = known.filter((each) => fold(each).includes(fold(name)));
  const listed = [...new Set([...alike, ...known])].slice(0, MAX_SUGGESTED).map(quote).join(", ");
  const more = known.length > MAX_SUGGESTED ? " and more" : "";
  return new PaginationError(
    "invalid_arguments",
    `${argument}: ${quote(name)} is unknown; there are ${listed || "none"}${more}`,
  );
}
