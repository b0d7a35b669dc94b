export { mongoKeyset } from "./mongo-keyset.js";
export type { MongoKeysetOptions, MongoOrderBy } from "./options.js";
export type { MongooseModel } from "./mongoose.js";
