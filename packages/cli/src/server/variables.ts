import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { readTextFile } from "../json-file.js";
import { say } from "../terminal.js";
import { UsageError } from "../usage.js";
import { OPENCODE, type Host } from "./hosts.js";

export interface Scope {
  readonly file: string;
  readonly host: Host;
  readonly workspace: string;
  /** From --env. They also answer the prompts of `${input:…}`. */
  readonly given: Readonly<Record<string, string>>;
  /** The defaults of those prompts. */
  readonly inputs: ReadonlyMap<string, string>;
  /** The names that the entry sets for its server. */
  readonly own: readonly string[];
}

/** `${…}`, or `$NAME`. */
const REFERENCE = /\$\{([^{}]+)\}|\$([A-Za-z_]\w*)/g;
const OPENCODES_REFERENCE = /\{((?:env|file):[^{}]+)\}/g;

function valueOf(reference: string, scope: Scope): string | undefined {
  const { file, workspace, given, inputs } = scope;
  if (reference.startsWith("file:")) {
    const path = reference.slice("file:".length).replace(/^~(?=[\\/])/, homedir);
    return readTextFile(resolve(dirname(file), path)).trim();
  }
  const [, kind, name = "", fallback] = /^(env:|input:)?(.*?)(?::-(.*))?$/s.exec(reference) ?? [];
  if (kind === "input:") return new Map(Object.entries(given)).get(name) ?? inputs.get(name);
  const editors = {
    userHome: homedir(),
    workspaceFolder: workspace,
    workspaceFolderBasename: basename(workspace),
    pathSeparator: sep,
    "/": sep,
  };
  return new Map(Object.entries({ ...process.env, ...given, ...editors })).get(name) ?? fallback;
}

function unset(reference: string, { file }: Scope): UsageError {
  const name = reference.replace(/^env:/, "");
  const mend = name.startsWith("input:")
    ? `Give its value with --env ${name.slice("input:".length)}=VALUE.`
    : "Use an environment variable that is.";
  return new UsageError(`${file} refers to ${name}, which is not set. ${mend}`);
}

/** A piece of a password must not be printed as if it were a variable's name. */
const looksLikeName = (name: string): boolean =>
  name in process.env || /^[A-Z]{3,}$|^[A-Z][A-Z\d]*_[A-Z_\d]+$/.test(name);

/** A reference as a message may show it: its default may be a key. */
const shown = (whole: string): string =>
  whole.startsWith("${") || looksLikeName(whole.slice(1))
    ? whole.replace(/:-.*/s, ":-…}")
    : "a word after $";

/** Fills in references as the host would. One that is left as it stands is always told. */
export function expand(text: string, scope: Scope): string {
  const { file, host, own } = scope;
  const left = (whole: string): string => {
    say(`note: ${shown(whole)} in ${file} is not filled in, and is passed on as it is written.`);
    return whole;
  };
  return text.replace(
    host === OPENCODE ? OPENCODES_REFERENCE : REFERENCE,
    (whole, braced: string | undefined, bare: string) => {
      if (braced === undefined) {
        const value = host.bareVariables ? valueOf(bare, scope) : undefined;
        return value ?? left(whole);
      }
      // mcp-remote fills in its own arguments from the entry's `env`.
      const forServer = own.includes(braced) && (host.references || !(braced in process.env));
      if (host.references === "none" || forServer) return left(whole);
      const value = valueOf(braced, scope);
      if (value === undefined && !host.references) throw unset(braced, scope);
      if (value !== undefined && host.references) {
        say(
          `note: ${shown(whole)} in ${file} is filled in here, which ${host.name} itself does not do.`,
        );
      }
      return value ?? left(whole);
    },
  );
}
