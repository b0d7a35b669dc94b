// Faults that the first release had, put back around the library, to show that the oracle sees them.
import type { PageRead } from "@mcp-pagination/collector";
import { THIS_CHECKOUT, type Library } from "./library.js";
import type { Finding } from "./oracle.js";
import type { Scenario } from "./scenario.js";

interface PlantedFault {
  readonly fault: string;
  readonly library: Library;
  readonly finding: Finding;
  /** The scenarios in which it can show, so that a test need not run the others. */
  readonly only: (scenario: Scenario) => boolean;
}

/** The library, with each page altered on its way to the walk. `first` is the run's first page. */
function withPages(alter: (page: PageRead, first: PageRead) => Partial<PageRead>): Library {
  return {
    ...THIS_CHECKOUT,
    collect(pages, options) {
      let first: PageRead | undefined;
      const read: typeof pages.read = async (request) => {
        const page = await pages.read(request);
        return page.ok ? ({ ...page, ...alter(page, (first ??= page)) } as typeof page) : page;
      };
      return THIS_CHECKOUT.collect({ ...pages, read }, options);
    },
  };
}

export const PLANTED: readonly PlantedFault[] = [
  {
    fault: "a steady total confirms plain offsets",
    finding: "false complete",
    only: ({ tool, api, churn }) =>
      tool === "profile" && api.paging === "offset" && api.total === "always" && churn > 0,
    library: withPages(({ total, next, more }, first) => ({
      numbering: undefined,
      next: more === false ? undefined : next,
      byOffset: total !== first.total,
    })),
  },
  {
    fault: "one best-effort page of ours needs no evidence",
    finding: "false complete",
    only: ({ tool, api, churn }) => tool === "ours" && api.paging === "link" && churn > 0,
    library: withPages(({ coverage, next }) =>
      coverage?.page === 1 && next === undefined ? { byOffset: false } : {},
    ),
  },
  {
    fault: "a total that moves is no evidence",
    finding: "far short",
    only: ({ tool, api, churn }) => tool === "profile" && api.lie === "silent cap" && churn > 0,
    library: withPages(({ total }, first) => (total === first.total ? {} : { total: total && 1 })),
  },
  {
    fault: "any count but the total is a loss",
    finding: "false alarm",
    only: ({ api, churn, budget }) => api.paging === "token" && churn > 0 && !budget,
    library: {
      ...THIS_CHECKOUT,
      async collect(pages, options) {
        const { items, outcome } = await THIS_CHECKOUT.collect(pages, options);
        if ((outcome.total ?? items.length) === items.length) return { items, outcome };
        return { items, outcome: { ...outcome, state: "partial", reason: "count_mismatch" } };
      },
    },
  },
];
