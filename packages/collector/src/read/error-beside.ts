import { canonicalJson, isRecord } from "@mcp-pagination/lib";
import type { Refusal } from "../pages.js";
import type { Output } from "./output.js";
import { upstreamError } from "../client/error-text.js";

/** Narrow, because a heading such as "Found 429 error reports" may stand beside an honest page. */
const ERROR_PROSE = [
  /^\W*(?!no )(?:[a-z]+ ){0,3}[a-z]*error(?::| -?\d{3,5}\b)/i,
  /^\W*(?:error (?:[a-z]+ing|while|from|occurred)|an error occurred|(?:request )?failed to)\b/i,
  /^\W*(?:HTTP [45]\d\d|(?:[45]\d\d\W+)?(?:too many requests|forbidden|unauthorized))\b/i,
  /^\W*5\d\d\W+(?:internal server|bad gateway|service unavailable|gateway time)/i,
  /^\W*(?:\w+ ){0,3}rate.?limit(?:ed| exceeded| reached)\b/i,
];

/** Many APIs always send the field, and leave it empty or with the code 0 where all is well. */
function isSet(error: unknown): boolean {
  if (isRecord(error)) return error.code !== 0 && Object.values(error).some(isSet);
  if (Array.isArray(error)) return error.length > 0;
  return typeof error === "string" ? !/^(?:ok|none|success|0|)$/i.test(error) : Boolean(error);
}

function statesError(value: unknown, empty: boolean): boolean {
  if (!isRecord(value)) return false;
  const { error, errors, ok, success, status, statusCode, code, message } = value;
  // A number under these names may be a count, and beside items a status may be an echoed filter.
  if ([error, errors].some((each) => typeof each !== "number" && isSet(each))) return true;
  if (ok === false || success === false) return true;
  const statuses = [status, statusCode, error, message === undefined ? undefined : code];
  const said = [message, value.warning].some(
    (each) => typeof each === "string" && isErrorProse(each),
  );
  return (
    empty &&
    (said || status === "error" || statuses.some((each) => /^[45]\d\d$/.test(String(each))))
  );
}

/** A profile may keep its items under `errors`. */
function withoutList(value: unknown, items: readonly unknown[]): unknown {
  if (!isRecord(value)) return value;
  const { errors, ...others } = value;
  return Array.isArray(errors) && canonicalJson(errors) === canonicalJson(items) ? others : value;
}

const isErrorProse = (text: string): boolean =>
  ERROR_PROSE.some((form) => form.test(text.slice(0, 200)));

/** An error that a foreign tool sent in the same result as its list, in any of its blocks. */
export function errorBeside(
  output: Output,
  items: readonly unknown[],
  prose: readonly string[],
): Refusal | undefined {
  const suspects = [
    ...[output.structured, ...output.parsed()].filter((each) =>
      statesError(withoutList(each, items), items.length === 0),
    ),
    ...prose.filter(isErrorProse),
  ];
  if (suspects.length === 0) return undefined;
  // Some servers also send each item as a block, and an item may well describe an error.
  const listed = new Set(items.map(canonicalJson));
  const error = suspects.find((each) => !listed.has(canonicalJson(each)));
  if (error === undefined) return undefined;
  return typeof error === "string" ? upstreamError(undefined, error) : upstreamError(error, "");
}
