import type { McpClient } from "@mcp-pagination/collector";
import { CATALOGS, type CatalogName } from "@mcp-pagination/contract";
import { inert, LONGEST_TIMER_MS, METHOD_NOT_FOUND, valueAt } from "@mcp-pagination/lib";
import { against } from "./against/against.js";
import { exportedList } from "./against/exported-list.js";
import { checkSubject } from "./check-subject.js";
import { refuseMistakes, type CheckOptions } from "./options.js";
import { otherArguments } from "./other-arguments.js";
import { fail, skip, type CheckId, type CheckReport, type CheckResult } from "./report.js";
import type { Finding } from "./report.js";
import { createRequester } from "./requester.js";
import { catalogSubject, ToolSubject } from "./subjects.js";
import { survey, type Survey } from "./survey.js";

function bound(name: string, value: number): number {
  if (Number.isInteger(value) && value > 0 && value <= LONGEST_TIMER_MS) return value;
  throw new TypeError(`${name} must be a whole number from 1 to ${LONGEST_TIMER_MS}.`);
}

function announces(client: McpClient, catalog: CatalogName): boolean {
  const capabilities = client.getServerCapabilities?.();
  return !capabilities || valueAt(capabilities, CATALOGS[catalog].capability) !== undefined;
}

/** Checks the paging of a server's catalogs, and of the one tool named. */
export async function check(client: McpClient, options: CheckOptions = {}): Promise<CheckReport> {
  refuseMistakes(options);
  const { tool, second, againstList } = options;
  if (againstList !== undefined && !Object.hasOwn(CATALOGS, againstList)) {
    throw new TypeError(`againstList must be one of ${Object.keys(CATALOGS).join(", ")}.`);
  }
  const maxPages = bound("maxPages", options.maxPages ?? 1000);
  const timeoutMs = bound("requestTimeoutMs", options.requestTimeoutMs ?? 60_000);
  const requester = createRequester(timeoutMs, options.signal);
  const callers = { client, second, requester };
  const named = tool && new ToolSubject(callers, tool);

  const checks: CheckResult[] = [];
  function add(subject: string, id: CheckId, finding: Finding): void {
    checks.push({ id, subject: inert(subject), ...finding, detail: inert(finding.detail) });
  }

  let definition: unknown;
  const catalogs = new Map<CatalogName, Survey>();
  for (const catalog of Object.keys(CATALOGS) as CatalogName[]) {
    const met = { unknownMethod: false };
    const subject = catalogSubject(callers, catalog, ({ items, raw }) => {
      met.unknownMethod = valueAt(raw, "code") === METHOD_NOT_FOUND;
      if (catalog === "tools")
        definition ??= items.find((at) => valueAt(at, "name") === tool?.name);
    });
    const surveyed = announces(client, catalog) ? await survey(subject, maxPages) : undefined;
    const refusal = surveyed?.base.pages.length === 0 ? surveyed.base.failure : undefined;
    if (!surveyed || met.unknownMethod || refusal?.code === METHOD_NOT_FOUND) {
      add(subject.name, "ends", skip("The server does not offer this list."));
      continue;
    }
    catalogs.set(catalog, surveyed);
    for (const found of await checkSubject(surveyed, !!second, [])) add(subject.name, ...found);
  }

  const toolSurvey = named && (await survey(named, maxPages));
  if (toolSurvey) {
    const others = otherArguments(tool, named.kind, definition);
    for (const found of await checkSubject(toolSurvey, !!second, others)) add(tool.name, ...found);
  }

  if (options.against) {
    const columns = options.againstKey === undefined ? undefined : [options.againstKey].flat();
    const exported = againstList
      ? catalogs.get(againstList)
      : (toolSurvey ?? exportedList([...catalogs.values()], options.against, columns));
    const absent = fail("The server does not offer the exported list.", "Name the right list.");
    const finding = exported ? against(exported, options.against, columns) : absent;
    add(exported?.subject.name ?? "server", "against", finding);
  }

  if (checks.every(({ verdict }) => verdict === "skip")) {
    const mend = "Name a tool, or see that this is the right server and account.";
    add("server", "ran", fail("Nothing could be checked.", mend));
  }
  const ok = checks.every(({ verdict }) => verdict !== "fail");
  const profile = named?.detected;
  return { ok, checks, requests: requester.count, ...(profile && { profile }) };
}
