import type { Batch, ReadRequest } from "@mcp-pagination/contract";
import { readBatch } from "../read-batch.js";
import type { Progress } from "./advance.js";
import type { Definition } from "./definition.js";
import { checkDistinct, parseItems, type Item } from "./items.js";
import type { Walk } from "./open-walk.js";

/** Where a page's items come from, already parsed: the source itself, or a frozen set. */
export interface Reader {
  readonly progress: Progress;
  read(request: ReadRequest): Promise<Batch<Item>>;
  /** Stores what later pages will need. Not called where the walk ends on this page. */
  retain?(): Promise<void>;
}

export function liveReader(tool: Definition, { source, progress }: Walk): Reader {
  return {
    progress,
    async read(request) {
      const batch = await readBatch(source, request);
      const items = await parseItems(tool, batch.items);
      // Offsets shift, so such a source may honestly show an item twice, before and after an edit.
      if ((batch.consistency ?? source.consistency) !== "best-effort") checkDistinct(tool, items);
      return { ...batch, items };
    },
  };
}
