import { build } from "esbuild";
import { root } from "../support/programs.js";

/** What a bundler for browsers makes of a program on the built packages. A `node:` import fails it. */
export async function bundle(program: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: program, resolveDir: `${root}tests/browser` },
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    platform: "browser",
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}
