import { readSettings } from "../settings.js";

export async function printToken(
  subject: string,
  { org, minutes }: { readonly org: string; readonly minutes: number },
): Promise<void> {
  const { mintToken, signingKey } = await import("../http/tokens.js");
  console.log(await mintToken(signingKey(readSettings()), { org, subject }, minutes));
}
