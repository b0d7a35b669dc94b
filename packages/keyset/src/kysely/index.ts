export { fromKysely, type KyselyOptions } from "./from-kysely.js";
