import { isRecord, nearName } from "@mcp-pagination/lib";
import { BUILT_IN, PROFILE_NAMES } from "./built-in.js";
import type { Profile } from "./profile.js";

/** Gives what is wrong with the value of the field `at`. */
type Rule = (value: unknown, at: string) => string[];

const expecting =
  (expected: string, fits: (value: unknown) => boolean): Rule =>
  (value, at) =>
    fits(value) ? [] : [`${at}: expected ${expected}`];

const oneOf = (...values: unknown[]): Rule =>
  expecting(values.map((each) => JSON.stringify(each)).join(" or "), (v) => values.includes(v));

const atLeast = (least: number): Rule =>
  expecting(
    `a whole number, ${least} or more`,
    (v) => Number.isSafeInteger(v) && Number(v) >= least,
  );

const oneOrMore = (expected: string, fits: (value: unknown) => boolean): Rule =>
  expecting(`${expected}, or a list of them`, (v) =>
    Array.isArray(v) ? v.length > 0 && v.every(fits) : fits(v),
  );

/** Strict, because a misspelt `incomplete` would otherwise switch a safeguard off. */
const object =
  (required: Record<string, Rule>, optional: Record<string, Rule> = {}): Rule =>
  (value, at) => {
    if (!isRecord(value)) return [`${at || "a profile"}: expected an object`];
    const rules = { ...required, ...optional };
    const inner = (name: string): string => (at ? `${at}.${name}` : name);
    const unknown = Object.keys(value)
      .filter((name) => !Object.hasOwn(rules, name))
      .map((name) => {
        const near = nearName(name, Object.keys(rules));
        return `unknown field "${inner(name)}"${near ? ` (did you mean "${near}"?)` : ""}`;
      });
    const wrong = Object.entries(rules).flatMap(([name, rule]) =>
      value[name] === undefined && name in optional ? [] : rule(value[name], inner(name)),
    );
    return [...unknown, ...wrong];
  };

function profileRule(): Rule {
  const isText = (value: unknown): boolean => typeof value === "string";
  const isPath = (value: unknown): boolean => isText(value) && value !== "";
  const isToken = (value: unknown): boolean => isText(value) || typeof value === "number";
  const path = expecting("a path", isPath);
  const flag = oneOf(true, false);
  const as = oneOf("string", "number");
  const equals = expecting("a string, number or boolean", (v) => isToken(v) || v === Boolean(v));
  const condition: Rule = (v, at) => (isText(v) ? path : object({ path, equals }))(v, at);
  const by = oneOf("token", "page", "offset");
  const byToken = object(
    { by, argument: path, next: path },
    {
      omittedAtEnd: flag,
      echoedAtEnd: flag,
      byOffset: flag,
      end: oneOrMore("a token", isToken),
      as: oneOf("string", "number", "json"),
    },
  );
  const byPosition = object({ by, argument: path }, { first: atLeast(0), as });
  return object(
    { items: oneOrMore("a path", isText) },
    {
      version: oneOf(1),
      format: oneOf("csv", "markdown", "blocks"),
      root: path,
      emptyOmitted: flag,
      key: oneOrMore("a path", isPath),
      step: (v, at) => (isRecord(v) && v.by === "token" ? byToken : byPosition)(v, at),
      size: object({ argument: path }, { default: atLeast(1), as, raiseTo: atLeast(1) }),
      more: path,
      pages: path,
      whole: flag,
      total: path,
      incomplete: condition,
      error: condition,
      cap: atLeast(1),
    },
  );
}

function builtIn(name: unknown): Profile {
  const found = PROFILE_NAMES.find((each) => each === String(name).toLowerCase());
  if (found) return BUILT_IN[found];
  throw new TypeError(`Unknown profile "${String(name)}". Built in: ${PROFILE_NAMES.join(", ")}.`);
}

function extended(value: unknown): unknown {
  if (typeof value === "string") return builtIn(value);
  if (!isRecord(value) || value.extends === undefined) return value;
  const { extends: base, ...own } = value;
  return { ...builtIn(base), ...own };
}

/**
 * A profile from a built-in's name or from parsed JSON, which may name a built-in in `extends`.
 * Throws a TypeError that says what is wrong.
 */
export function parseProfile(value: unknown): Profile {
  const profile = extended(value);
  const problems = profileRule()(profile, "");
  if (isRecord(profile) && profile.whole === true && profile.step !== undefined) {
    problems.push("whole: expected no step");
  }
  if (problems.length > 0)
    throw new TypeError(`Invalid profile. ${problems.slice(0, 5).join("; ")}.`);
  return JSON.parse(JSON.stringify(profile)) as Profile;
}
