/** The SDKs find a resource by its parsed URI, so NOTE://a/b/.. reaches note://a/. */
function parsed(uri: string): string {
  return URL.canParse(uri) ? new URL(uri).href : uri;
}

/** Handlers also decode what they are given, and may drop a fragment. */
export function plainUri(uri: string): string {
  const [text = ""] = parsed(uri).split("#");
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Greedy matching by plain search, since a pattern of several wildcards can take very long. */
function fits(template: string, uri: string): boolean {
  const [head = "", ...literals] = template.split(/\{[^}]*\}/);
  const tail = literals.pop();
  if (tail === undefined) return uri === head;
  // Only an expression with an operator, such as {+path}, can stand for a slash.
  const slashes = (text: string): number => text.split("/").length;
  if (!/\{\W/.test(template) && slashes(uri) !== slashes(template)) return false;
  let at = head.length;
  for (const literal of literals) {
    const found = uri.indexOf(literal, at);
    if (found < 0) return false;
    at = found + literal.length;
  }
  return uri.startsWith(head) && uri.endsWith(tail) && at <= uri.length - tail.length;
}

/** Whether a server could route this URI to this template. In doubt, it could. */
export function fitsTemplate(template: string, uri: string): boolean {
  return [uri, parsed(uri), plainUri(uri)].some((spelling) => fits(template, spelling));
}
