import {
  walk,
  walkEach,
  walkRange,
  type Pages,
  type Walk,
  type WalkOptions,
} from "@mcp-pagination/collector";
import type { Fields } from "../wire/message.js";
import { asMistake, type Job, type JobSource } from "./job.js";

export interface JobWalk {
  readonly items: Walk;
  /** The paths of the lists, once an answer has turned out to hold several. */
  readonly lists: ReadonlySet<string>;
}

/** One call of a model's should not cost a server more than this. `resume` goes on. */
const MOST_EACH_CALLS = 1000;

/** The walk that a job asks for: of one list, of a range, or of a list for each row. */
export function startWalk(
  { args, range, profile, input, checkpoint }: Job,
  source: JobSource,
  limits: Pick<WalkOptions, "budget" | "signal">,
  report: ((message: string) => void) | undefined,
): JobWalk {
  const lists = new Set<string>();
  function pages(filled: Fields): Pages {
    const own = source.pages(filled, profile);
    const read: Pages["read"] = async (request) => {
      const reading = await own.read(request);
      if (reading.ok) for (const path of reading.lists ?? []) lists.add(path);
      return reading;
    };
    return { ...own, read };
  }
  const options: WalkOptions = {
    ...limits,
    resume: checkpoint,
    names: { confirm: false },
    onEvent(event) {
      if (event.type !== "page") return;
      report?.(`${event.items}${event.total === undefined ? "" : ` of ${event.total}`} items`);
    },
  };
  const items = asMistake(() => {
    if (range) return walkRange({ args, ...range, pages }, options);
    if (!input) return walk(pages(args), options);
    const onRow = (done: number, rows: number): void => report?.(`${done} of ${rows} calls`);
    const query = { args, rows: input.rows, input: input.outcome, pages };
    return walkEach(query, { ...options, maxCalls: MOST_EACH_CALLS, onRow });
  });
  return { items, lists };
}
