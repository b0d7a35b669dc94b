const read = (name: string): string | undefined => process.env[name]?.trim() || undefined;

export const ticketToken = (): string | undefined => read("TICKET_TOKEN");
export const modelKey = (): string | undefined => read("REPORT_MODEL_KEY");

/** A server's error may quote the credential that it refused. */
export function redact(text: string): string {
  const secrets = [ticketToken(), modelKey()].flatMap((secret) => secret?.split(/\s+/) ?? []);
  return secrets
    .filter((secret) => secret.length >= 8)
    .reduce((clean, secret) => clean.replaceAll(secret, "[redacted]"), text);
}
