import { valueAt } from "@mcp-pagination/lib";
import { checkOptions, positiveInteger } from "../settings.js";
import type { ToolEntry } from "../tool/call.js";
import type { Definition } from "../tool/definition.js";
import { declares, stepsOf } from "./field-path.js";
import type { SummaryLimits, SummaryOptions } from "./options.js";

/** A summary's options, checked and with their defaults filled in. */
export interface SummaryDefinition {
  readonly entry: ToolEntry;
  /** The tool that is counted, taking the summary's arguments in place of its own. */
  readonly list: Definition;
  readonly choices: Readonly<Record<"groupBy" | "sum", readonly string[]>>;
  readonly defaultGroupBy: string | undefined;
  readonly limits: Readonly<Record<keyof SummaryLimits, number>>;
}

const OPTIONS = ["groupBy", "defaultGroupBy", "sum", "title", "description", "limits"];
const LIMITS = { timeMs: 45_000, groups: 10_000, listedGroups: 100 };

const READING =
  "Use it for any count or total, in place of reading pages. Where exact is false, the counts are only lower bounds: say so in your answer.";

const FIGURES = {
  count: { type: "integer" },
  sum: { type: "number" },
  sumDigits: { type: "string" },
  atLeast: { type: "integer" },
  sumSoFar: { type: "number" },
};

const KEY = { anyOf: ["string", "number", "boolean", "null"].map((type) => ({ type })) };

const OUTPUT = {
  type: "object",
  properties: {
    summary: { type: "string" },
    state: { type: "string", enum: ["partial", "complete", "failed"] },
    reason: { type: "string" },
    exact: { type: "boolean" },
    ...FIGURES,
    omittedGroups: { type: "integer" },
    groups: { type: "array", items: { type: "object", properties: { key: KEY, ...FIGURES } } },
  },
  required: ["summary", "state", "exact", "groups"],
} as const;

/** A misspelt field would put every item in the group null, or give a sum of 0. */
function checkFields(option: string, given: unknown, { name, entry }: Definition): string[] {
  if (!Array.isArray(given) || !given.every((field) => typeof field === "string")) {
    throw new TypeError(`${option} must be a list of fields, such as ["status"].`);
  }
  const item = valueAt(entry.outputSchema, "properties.items.items");
  const lacking = given.find((field) => !declares(item, stepsOf(field)));
  if (lacking !== undefined) {
    throw new TypeError(`${option}: the items of ${name} have no field "${lacking}".`);
  }
  return given;
}

function inputOf(
  { entry, fields }: Definition,
  { choices, defaultGroupBy }: Pick<SummaryDefinition, "choices" | "defaultGroupBy">,
): ToolEntry["inputSchema"] {
  const paging = ["continuation", "pageSize", ...(fields ? ["fields"] : [])];
  const all = Object.entries(entry.inputSchema.properties as object);
  const properties: Record<string, unknown> = Object.fromEntries(
    all.filter(([name]) => !paging.includes(name)),
  );
  const descriptions = {
    groupBy: `The field to count by${defaultGroupBy ? `; ${defaultGroupBy} by default` : ""}. The group null holds the items without a value.`,
    sum: "The field to add up.",
  };
  for (const name of ["groupBy", "sum"] as const) {
    if (choices[name].length === 0) continue;
    if (name in properties) {
      throw new TypeError(`A summary adds an argument named "${name}". Rename ${entry.name}'s.`);
    }
    properties[name] = { type: "string", enum: choices[name], description: descriptions[name] };
  }
  return { ...entry.inputSchema, properties };
}

export function defineSummary(
  name: string,
  list: Definition,
  options: SummaryOptions,
): SummaryDefinition {
  checkOptions(name, options, OPTIONS);
  const { title, defaultGroupBy, limits = {} } = options;
  checkOptions("limits", limits, Object.keys(LIMITS));
  const limit = (which: keyof SummaryLimits): number =>
    positiveInteger(`limits.${which}`, limits[which] ?? LIMITS[which]);
  const choices = {
    groupBy: checkFields("groupBy", options.groupBy ?? [], list),
    sum: checkFields("sum", options.sum ?? [], list),
  };
  if (defaultGroupBy !== undefined && !choices.groupBy.includes(defaultGroupBy)) {
    throw new TypeError("defaultGroupBy must be one of the fields in groupBy.");
  }
  const { description = `Counts, in one call, the items that ${list.name} would return.` } =
    options;
  const { title: _, ...annotations } = list.entry.annotations;
  const entry = {
    name,
    ...(title !== undefined && { title }),
    description: `${description}\n\n${READING}`,
    inputSchema: inputOf(list, { choices, defaultGroupBy }),
    outputSchema: OUTPUT,
    annotations,
  };
  return {
    entry,
    list: { ...list, entry, fields: undefined },
    choices,
    defaultGroupBy,
    limits: {
      timeMs: limit("timeMs"),
      groups: limit("groups"),
      listedGroups: limit("listedGroups"),
    },
  };
}
