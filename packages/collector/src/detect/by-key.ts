import { valueAt } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import type { TokenStep } from "../profiles/onward.js";
import { identities, type Probe, type Probed } from "../profiles/probes.js";
import type { Profile } from "../profiles/profile.js";
import type { Position } from "./arguments.js";
import type { Found } from "./attempt.js";

/** Sends the key of the last item but one. If the last item comes first, the tool pages by key. */
export async function byKey(
  probeFor: (profile: Profile) => Probe,
  positions: readonly Position[],
  page: Found,
): Promise<Probed | undefined> {
  const { items, size, key: [field = ""] = [] } = page;
  const [before, last] = identities(page).slice(-2);
  const sample = items.at(-2);
  for (const { style, argument, type, name } of positions) {
    const sorted = name === "searchafter";
    const token = sorted
      ? JSON.stringify(valueAt(sample, "sort"))
      : field && keyOf(sample, [field]);
    // An offset would pass the test too, while ids count from 1.
    if ((token ?? "") === "" || (style !== "key" && Number(token) === items.length - 1)) continue;
    const as = sorted ? "json" : type === "string" || type === "number" ? type : undefined;
    const step: TokenStep = {
      by: "token",
      argument,
      next: `$last.${sorted ? "sort" : field}`,
      ...(as && { as }),
    };
    const next = await probeFor({ ...page.profile, step })(token, size);
    if (!next.ok && next.retryable) return next;
    const [one, two] = next.ok ? identities(next) : [];
    const inclusive = items.length > 2 && one === before && two === last;
    if (one !== last && !inclusive) continue;
    const profile = { ...page.profile, step: { ...step, ...(inclusive && { echoedAtEnd: true }) } };
    const opening = await probeFor(profile)(undefined, size);
    return opening.ok ? { ...opening, profile } : opening;
  }
  return undefined;
}
