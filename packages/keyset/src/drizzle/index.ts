export { fromDrizzle, type DrizzleSelect } from "./from-drizzle.js";
