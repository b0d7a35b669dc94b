export type { Dialect, JsonSchema } from "./json-schema.js";
export { toolSchemas, type ToolSchemas, type ToolSchemasOptions } from "./tool-schemas.js";
