import { valueAt } from "../path.js";
import { itemsIn } from "./answer.js";
import { BUILT_IN, PROFILE_NAMES } from "./built-in.js";
import type { Profile } from "./profile.js";

function resembles(value: unknown, profile: Profile): boolean {
  const { more, step, total } = profile;
  const signs = more ? [more] : [step?.by === "token" ? step.next : undefined, total];
  const signed = signs.some((path) => path !== undefined && valueAt(value, path) !== undefined);
  return signed && itemsIn(value, profile) !== undefined;
}

/** Advice for those who have turned detection off. */
export function suggestProfiles(value: unknown): string {
  const alike = PROFILE_NAMES.filter((name) => resembles(value, BUILT_IN[name]));
  return alike.length > 0
    ? `That is not a page of the contract. Try the profile ${alike.join(" or ")}.`
    : `That is not a page of the contract. Give a profile: ${PROFILE_NAMES.join(", ")}, or your own.`;
}
