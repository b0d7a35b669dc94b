// Under a collation, the deprecated Symbol type sorts after all text but compares among it. A walk
// then passes over documents or goes in a circle, and the driver shows each Symbol as plain text.
import type { Document } from "mongodb";
import { KeysetError } from "../error.js";
import type { Sort } from "./options.js";

/** Only a collation puts "a" before "B". Without one, the server sees that nothing can match. */
export const collatedSymbols = (order: readonly Sort[]): Document => ({
  $expr: { $lt: ["a", "B"] },
  $or: order.map(({ field }) => ({ [field]: { $type: "symbol" } })),
});

export const symbolError = (order: readonly Sort[]): KeysetError =>
  new KeysetError(
    "unsupported_type",
    `Cannot page by ${order.map(({ field }) => `"${field}"`).join(", ")}: one document holds a Symbol there, which has no place under a collation. Convert it to a string.`,
  );
