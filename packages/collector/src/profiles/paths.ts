// The marks that a profile's paths may carry.

/** The path in `more`, without its "!" or "?". */
export const flagPath = (more: string): string => more.replace(/^[!?]/, "");

export const isNegated = (more: string): boolean => more.startsWith("!");

/** `more` names no boolean, but something that has a value while more remains. */
export const isByPresence = (more: string | undefined): boolean => more?.startsWith("?") === true;

/** Where a token is taken from an item: "$last.id" is the last one's id. */
export function itemEnd(next: string): { end: string; field: string | undefined } | undefined {
  const [, end, field] = /^\$(first|last)\b(?:\.(.*))?/.exec(next) ?? [];
  return end === undefined ? undefined : { end, field };
}
