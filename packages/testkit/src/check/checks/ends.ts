import { fail, pass, skip, warn, worst, type Finding } from "../report.js";
import type { Survey } from "../survey.js";
import { atSize, gapsOf, received, type Trace } from "../trace.js";
import { count, some } from "../wording.js";

/** Empty pages are legal, but so many in a row, up to the bound, are taken as a walk without end. */
const ENDLESS_PAGES = 100;

const soFar = (walk: Trace): string =>
  `${count(walk.keys.size, "item")} in ${count(walk.pages.length, "page")}${atSize(walk)}`;

async function failed(walk: Trace, { again, all, base }: Survey): Promise<Finding> {
  const { why, message = "" } = walk.failure ?? {};
  const detail = `Page ${walk.pages.length + 1}${atSize(walk)} failed: ${message}`;
  if (why === "unreadable") return skip("The walk stopped at a page that could not be read.");
  if (walk.pages.length === 0 && walk === base) {
    const look = why === "network" ? "the connection" : "the name, arguments and credentials";
    return fail(detail, `Make the first call work: look at ${look}.`);
  }
  if (why === "busy") return warn(detail, "Run the check again with a higher limit or quota.");
  const mend =
    "Accept every token that you issue, on every replica, for as long as a walk takes. The server's log has the cause.";
  const others = all.filter((other) => other !== walk && other.size === walk.size);
  if (others.length === 0) others.push(await again(walk));
  return others.some(({ end }) => end === "ended" || end === "bound")
    ? warn(`${detail} Another walk got through.`, mend)
    : fail(detail, mend);
}

function cut(walk: Trace, { base }: Survey): Finding {
  const empty = walk.pages.length - 1 - walk.pages.findLastIndex(({ keys }) => keys.length > 0);
  if (empty >= ENDLESS_PAGES) {
    return fail(
      `No end after ${soFar(walk)}; the last ${empty} pages were empty.`,
      "Leave the token out when the source is exhausted. If the list really is this sparse, raise the bound on pages.",
    );
  }
  const detail = `The checker stopped at its bound, after ${soFar(walk)}. The end was not seen.`;
  return walk === base
    ? warn(detail, "Raise the bound on pages, or narrow the arguments.")
    : skip(detail);
}

function claimed(walk: Trace): Finding {
  const unproved = walk.pages.at(-1)?.unproved;
  if (!unproved) return pass(`${soFar(walk)}.`);
  return unproved === "admitted"
    ? warn(
        `${soFar(walk)}. Nothing is known to be missing, but the server cannot prove its end.`,
        "Page by a key, let the pages overlap, or freeze the set.",
      )
    : warn(
        `${soFar(walk)}, called complete although the walk is best-effort.`,
        'End such a walk as partial, with the gap "unverified".',
      );
}

/** A tool without the contract only claims its end. The collector tests that claim. */
async function proved({ subject, base, again }: Survey): Promise<Finding | undefined> {
  if (subject.kind === "contract") return undefined;
  const outcome = await subject.collect?.(base.maxPages);
  if (!outcome) return undefined;
  const more = (walk: Trace): boolean => outcome.items > received(walk);
  if (more(base) && more(await again(base))) {
    return warn(
      `The walk ends after ${soFar(base)}, but the collector found ${outcome.items}.`,
      "Say that more remains until nothing does: read one item past the page, after any filter.",
    );
  }
  if (outcome.state === "complete") return undefined;
  return warn(
    `${soFar(base)}, but the collector does not call that complete. ${outcome.summary}`,
    "Page by a key or a token that holds one, and state an exact total.",
  );
}

function judge(walk: Trace, survey: Survey): Finding | Promise<Finding> {
  switch (walk.end) {
    case "ended": {
      if (walk.pages.at(-1)?.silent) {
        const mend = "Send a sign of the end, and name it in the profile.";
        return warn(`${soFar(walk)}, and nothing says that this is the end.`, mend);
      }
      const gaps = gapsOf(walk);
      if (gaps.length === 0) return claimed(walk);
      const detail = `${soFar(walk)}, and the server says that some are missing: ${some(gaps)}.`;
      return warn(detail, "Narrow the arguments or widen the access, to check a whole set.");
    }
    case "stuck":
      return fail(
        `The walk goes round in circles after ${soFar(walk)}.`,
        "Make each token point past its page, and see that no proxy or schema drops it from the request.",
      );
    case "stranded":
      return fail(
        `After ${soFar(walk)}, the page says that more remains and gives no token.`,
        "Send a token whenever more remains, or a gap that says what is missing.",
      );
    case "bound":
      return cut(walk, survey);
    case "failed":
      return failed(walk, survey);
  }
}

export async function ends(survey: Survey): Promise<Finding> {
  const first = await judge(survey.base, survey);
  const findings = [first];
  for (const walk of [...survey.all]) {
    if (walk !== survey.base) findings.push(await judge(walk, survey));
  }
  const found = worst(findings) ?? first;
  return found.verdict === "pass" ? ((await proved(survey)) ?? first) : found;
}
