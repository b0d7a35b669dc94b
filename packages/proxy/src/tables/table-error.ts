/** A mistake that the caller can mend. Its message says how, and may be shown to a model. */
export class TableError extends Error {
  override readonly name = "TableError";
}
