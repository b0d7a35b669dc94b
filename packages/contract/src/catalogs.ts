export type CatalogName = "tools" | "resources" | "templates" | "prompts";

export interface CatalogShape {
  readonly method: string;
  /** The result's field that holds the entries. */
  readonly field: string;
  /** The field that identifies an entry. */
  readonly key: string;
  /** The server capability that announces the list. */
  readonly capability: string;
}

/** The four lists that the protocol itself pages. */
export const CATALOGS: Readonly<Record<CatalogName, CatalogShape>> = {
  tools: { method: "tools/list", field: "tools", key: "name", capability: "tools" },
  resources: { method: "resources/list", field: "resources", key: "uri", capability: "resources" },
  templates: {
    method: "resources/templates/list",
    field: "resourceTemplates",
    key: "uriTemplate",
    capability: "resources",
  },
  prompts: { method: "prompts/list", field: "prompts", key: "name", capability: "prompts" },
};

/** The `_meta` key by which a list's page says "best-effort": that it is paged by offset. */
export const CONSISTENCY_META_KEY = "mcp-pagination/consistency";
