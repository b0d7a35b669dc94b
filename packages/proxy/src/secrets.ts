import { redactor } from "@mcp-pagination/lib";
import type { HttpServer } from "./wire/http-session.js";
import type { StdioServer } from "./wire/stdio-link.js";

const SECRET_NAME =
  /token|key|secret|passw|credential|auth|header|cookie|session|dsn|(?:^|_)(?:pat|pass|pw)(?:_|$)/i;
const URL_WITH_LOGIN = /:\/\/[^/\s]*@/;
/** One long word of letters and digits, which is no path. */
const OPAQUE = /^(?=.*\d)(?=.*[a-z])[\w+=.-][\w+=./-]{15,}$/i;

/**
 * A host puts the server's credentials in the proxy's own environment, among everything else. So
 * the variables that look like one are redacted too.
 */
export function redactorFor(server: StdioServer | HttpServer): (text: string) => string {
  const variables = { ...process.env, ...("command" in server && server.env) };
  const secrets = Object.entries(variables).filter(
    ([name, value = ""]) =>
      SECRET_NAME.test(name) || URL_WITH_LOGIN.test(value) || OPAQUE.test(value),
  );
  const ofEnvironment = redactor({ env: Object.fromEntries(secrets) });
  const ofAddress = redactor("url" in server ? server : { args: server.args });
  return (text) => ofEnvironment(ofAddress(text));
}
