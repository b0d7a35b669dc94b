import { isRecord } from "@mcp-pagination/lib";
import { EngineError } from "../engine/engine-error.js";
import type { Session } from "../engine/engine.js";
import { TableError } from "../table-error.js";

/**
 * DuckDB's own account of a query: its syntax, or its plan before any optimizing. The form is not
 * promised to last, which is why the package names one exact version of DuckDB.
 */
export async function treeOf<Tree>(
  session: Session,
  what: "sql" | "plan",
  sql: string,
): Promise<Tree> {
  const serialize = `SELECT json_serialize_${what}($1, skip_null := true, skip_empty := true, skip_default := true)`;
  const tree = (await session.run({ sql: serialize, values: [sql] })).rows[0]?.[0];
  if (!isRecord(tree)) throw new TableError("The query could not be checked, so it was not run.");
  if (tree.error) throw new EngineError(tree as Record<string, string>);
  return tree as Tree;
}

/** Every object in a tree. */
export function nodesIn<Node>(tree: unknown, found: Node[] = []): Node[] {
  if (isRecord(tree)) found.push(tree as Node);
  if (typeof tree === "object" && tree)
    for (const part of Object.values(tree)) nodesIn(part, found);
  return found;
}
