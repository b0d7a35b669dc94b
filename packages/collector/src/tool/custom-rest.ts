// A profile function picks the items and the token. The rest of its answer is read as any other is.
import { findLists } from "../detect/list.js";
import type { PageRead } from "../pages.js";
import type { Asked } from "../profiles/ask.js";
import { answerOf, type Answer } from "../read/answer.js";
import { claimsContract, readContractPage } from "../read/contract-page.js";
import { errorBeside } from "../read/error-beside.js";
import { fieldsOf, signsOfMore } from "../read/fields.js";
import { jsonOf, type Output } from "../read/output.js";
import { signalsIn } from "../read/signals.js";
import { statusOf } from "../read/status.js";

type Rest = Pick<PageRead, "signals" | "notes" | "status" | "gaps">;

/** The answer as each of its lists of JSON divides it. How text is laid out, only the function knows. */
function answersIn(output: Output, tool: string): Answer[] {
  const { format, paths = [] } = findLists(output, { tool, pages: true }) ?? {};
  if (format !== undefined && format !== "json" && format !== "blocks") return [];
  return paths.flatMap((items) => answerOf(output, { ...(format && { format }), items }) ?? []);
}

function withoutList(output: Output, items: unknown[]): Answer {
  const value = jsonOf(output);
  // An object that is not about paging may be one of the items.
  const fields = fieldsOf(value, "").filter(({ holder }) => holder.near);
  const found = { value, path: "", items, notes: {}, prose: output.prose() };
  return { ...found, fields, rest: fields, pastEnd: false, at: () => undefined };
}

/** Of several calls, the one that listed as many items is read, or else the first. */
function listing(outputs: readonly Output[], page: PageRead, tool: string): [Output, Answer] | [] {
  const all = outputs.flatMap((output) =>
    answersIn(output, tool).map((answer): [Output, Answer] => [output, answer]),
  );
  const [first] = outputs;
  return (
    all.find(([, { items }]) => items.length === page.items.length) ??
    all.find(([output]) => output === first) ??
    (first ? [first, withoutList(first, page.items)] : [])
  );
}

/** `outputs` are those of the calls that the function made for this page. */
export function restBeside(page: PageRead, outputs: readonly Output[], asked: Asked): Rest {
  const { tool, args, token, size, received = 0 } = asked;
  const { next, gaps = [] } = page;
  const [output, answer] = listing(outputs, page, tool);
  if (!output || !answer) return {};
  const own = claimsContract(output) && readContractPage(output, false);
  if (own && own.ok) return { gaps: gaps.length > 0 ? gaps : own.gaps };

  const tokens = [token, next];
  const { signals = [], notes } = signalsIn(answer, {
    args,
    about: `${tool} ${answer.path}`.toLowerCase(),
    tokens,
    own: [],
    goesOn: next !== undefined,
    size,
    read: received + answer.items.length,
  });
  const doubts = [
    ...(errorBeside(output, answer.items, answer.prose) ? ["an error beside the items"] : []),
    ...(next === undefined && signsOfMore(answer.fields) === "certain" ? ["a flag for more"] : []),
  ].map((text) => ({ of: "fault" as const, known: false, text }));
  return { signals: [...signals, ...doubts], notes, status: statusOf(answer, tokens) };
}
