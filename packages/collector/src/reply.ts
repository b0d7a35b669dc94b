import { markOf, type Layout, type PageWindow, type Sighting } from "@mcp-pagination/lib";
import { keyOf } from "./key.js";
import type { Numbering, PageRead, PageRequest } from "./pages.js";

/** A request and its page: all that a stepper learns, and where a check starts. */
export interface Reply {
  readonly request: PageRequest;
  readonly page: PageRead;
  /** The name of the challenge that it answers, if a check asked for it. */
  readonly challenge: string | undefined;
  /** The page's items as they arrived, and the fields that identify one. */
  readonly sent: readonly unknown[];
  readonly key: readonly string[] | undefined;
  /** `markOf` one item, or of all. Marks are costly, so they are made on demand and once. */
  mark(index: number): string | undefined;
  sighting(): Sighting;
}

export function replyOf(
  request: PageRequest,
  page: PageRead,
  key: readonly string[] | undefined,
  challenge: string | undefined,
): Reply {
  const { sent = page.items, more, total } = page;
  const marks: string[] = [];
  const markAt = (index: number): string =>
    (marks[index] ??= markOf(key && keyOf(sent[index], key), sent[index]));
  return {
    request,
    page,
    challenge,
    sent,
    key,
    mark: (index) => (index >= 0 && index < sent.length ? markAt(index) : undefined),
    sighting: () => ({ marks: sent.map((_, index) => markAt(index)), more, total }),
  };
}

/** Whether the request was for the start of the list. */
export const isForStart = ({ request, page }: Reply): boolean =>
  request.token === undefined || request.token === page.numbering?.first;

/** What a request by offset or number asked for. */
export function windowOf({ request, page }: Reply, { first }: Numbering): PageWindow {
  return { at: Number(request.token ?? first) - first, size: page.size };
}

/** How many of the latest items' marks a walk by position keeps. */
const KEPT_MARKS = 256;

export function layoutOf({ by, cap }: Numbering, size: number | undefined): Layout {
  return { by, size, cap, keep: KEPT_MARKS };
}
