/** The words of `updatedAt`, `UPDATED_AT` or `updated-at`, in lower case. `word` must be global. */
export function wordsIn(name: string, word: RegExp = /[a-z\d]+/g): string[] {
  const spaced = name.replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(word) ?? [];
}
