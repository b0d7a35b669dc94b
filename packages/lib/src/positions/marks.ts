import { canonicalJson } from "../canonical-json.js";
import { digest } from "../digest.js";

const KEY_LENGTH = 8;
const KEYLESS = "=";

/** An item in 12 characters: a digest of its key, where it has one, and one of its contents. */
export function markOf(key: string | number | undefined, item: unknown): string {
  const contents = digest(canonicalJson(item), 11);
  if (key === undefined) return KEYLESS + contents;
  return digest(JSON.stringify(key), KEY_LENGTH) + contents.slice(0, 4);
}

export const isKeyed = (mark: string): boolean => !mark.startsWith(KEYLESS);

/** The part of a mark that stays when the item's contents change. */
export const nameIn = (mark = ""): string => (isKeyed(mark) ? mark.slice(0, KEY_LENGTH) : mark);
