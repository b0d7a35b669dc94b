import { UsageError } from "../usage.js";
import type { Address } from "./address.js";
import { addressInConfig } from "./config-file.js";
import {
  directAddress,
  header,
  ONE_WAY,
  variable,
  withCredentials,
  withVariableHeaders,
} from "./direct-address.js";
import type { ServerFlags } from "./flags.js";

export function addressOf(command: readonly string[], given: ServerFlags): Address {
  const { url, urlEnv, config, server } = given;
  if (config === undefined) return directAddress(command, given);
  if (command.length > 0 || (url ?? urlEnv) !== undefined) throw new UsageError(ONE_WAY);
  const flags = withVariableHeaders(given);
  const address = addressInConfig(config, server, {
    env: Object.fromEntries((flags.env ?? []).map(variable)),
    headers: (flags.header ?? []).map(header),
  });
  // Beside a URL, --env has served to fill in the file's references.
  return "url" in address ? address : withCredentials(address, flags);
}
