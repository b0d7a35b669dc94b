export { fromDrizzle, type DrizzleDatabase } from "./from-drizzle.js";
