import { redactor, type Address } from "../server/address.js";

const SECRET_NAME =
  /token|key|secret|passw|credential|auth|header|cookie|session|dsn|(?:^|_)(?:pat|pass|pw)(?:_|$)/i;
const URL_WITH_LOGIN = /:\/\/[^/\s]*@/;
/** One long word of letters and digits, which is no path. */
const OPAQUE = /^(?=.*\d)(?=.*[a-z])[\w+=.-][\w+=./-]{15,}$/i;

/**
 * A host puts the server's credentials in the proxy's own environment, among everything else. So
 * the variables that look like one are redacted too.
 */
export function redactorFor(
  address: Address,
  environment: Readonly<Record<string, string | undefined>>,
): (text: string) => string {
  const secrets = Object.entries(environment).flatMap(([name, value = ""]): [string, string][] =>
    SECRET_NAME.test(name) || URL_WITH_LOGIN.test(value) || OPAQUE.test(value)
      ? [[name, value]]
      : [],
  );
  const ofEnvironment = redactor({ command: "", args: [], env: Object.fromEntries(secrets) });
  const ofAddress = redactor(address);
  return (text) => ofEnvironment(ofAddress(text));
}
