// Writes a declaration file for each source of the root package, in one pass and unchecked. The
// bundler would type-check each workspace apart, which is most of the cost of an install from git.
import { rmSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { root } from "./workspace.mjs";

const TYPES = join(root, ".types");

/** Where the declarations of a source are written. */
export const typesOf = (source) => join(TYPES, source.replace(/\.ts$/, ".d.ts"));

export function emitTypes(entries) {
  const file = join(root, "tsconfig.json");
  const config = ts.readConfigFile(file, ts.sys.readFile).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root, undefined, file);
  rmSync(TYPES, { recursive: true, force: true });
  const program = ts.createProgram(entries, {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: root,
    outDir: TYPES,
  });
  const { diagnostics } = program.emit();
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
