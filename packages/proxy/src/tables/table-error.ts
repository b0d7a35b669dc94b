/** A mistake that the caller can mend. Its message says how, and may be shown to a model. */
export class TableError extends Error {
  override readonly name = "TableError";
}

/** One that no rows could have spared the query, such as a slip in its syntax. */
export class LastingError extends TableError {}
