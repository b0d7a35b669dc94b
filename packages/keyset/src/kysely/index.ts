export { fromKysely, type KyselyDatabase, type KyselySelect } from "./from-kysely.js";
