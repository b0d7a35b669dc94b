import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@mcp-pagination/lib";
import { UsageError } from "./usage.js";

/** Runs a module that the user named, and gives its exports. */
export async function loadModule(path: string): Promise<Record<string, unknown>> {
  try {
    return (await import(pathToFileURL(resolve(path)).href)) as Record<string, unknown>;
  } catch (error) {
    const hint = /\.[cm]?ts$/.test(path)
      ? ' For TypeScript, build it, or set NODE_OPTIONS="--import tsx".'
      : "";
    throw new UsageError(`Cannot load ${path}: ${messageOf(error)}.${hint}`);
  }
}
