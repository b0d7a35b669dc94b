/** The page size to ask for where nothing says which. Most APIs allow it. */
export const USUAL_SIZE = 100;
