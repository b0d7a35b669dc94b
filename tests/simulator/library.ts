import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as collector from "@mcp-pagination/collector";
import * as server from "@mcp-pagination/server";

/** The code on trial. */
export type Library = Pick<typeof collector, "collect" | "collectRange" | "toolPages"> &
  Pick<typeof server, "apiSource" | "createPager">;

export const THIS_CHECKOUT: Library = { ...collector, ...server };

/** The library of another checkout, which must be built. */
export async function libraryIn(checkout: string): Promise<Library> {
  const load = (name: string): Promise<object> =>
    import(pathToFileURL(join(checkout, "packages", name, "dist/index.js")).href);
  return { ...(await load("collector")), ...(await load("server")) } as Library;
}
