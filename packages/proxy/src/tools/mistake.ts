/** The model's mistake. Its message says how to mend it, and becomes an `isError` result. */
export class Mistake extends Error {}
