import { clip } from "@mcp-pagination/lib";
import type { Host } from "../relay/host.js";
import type { Tool } from "../relay/tool-catalog.js";
import type { Settings } from "../settings.js";
import { stringify } from "../wire/exact-json.js";
import type { Fields } from "../wire/message.js";
import type { Job } from "./job.js";
import { Mistake } from "./mistake.js";
import { CallPattern } from "./same-call.js";

/** For each tool. A call that has been forgotten only needs to be made again. */
const MOST_CHARACTERS = 2 ** 18;

interface Calls {
  /** The JSON of each call's arguments, the oldest first. */
  readonly texts: Set<string>;
  characters: number;
}

/**
 * The calls that the host has made with success. Its rules on tools and arguments cannot see inside
 * `collect_all`, so that repeats only what they have already passed.
 */
export class HostCalls {
  private readonly byTool = new Map<string, Calls>();

  constructor(
    private readonly settings: Settings,
    private readonly host: Host,
  ) {}

  get tools(): string[] {
    return [...this.byTool.keys()];
  }

  add(tool: string, args: Fields): void {
    const text = JSON.stringify(args);
    if (text.length > MOST_CHARACTERS) return;
    const calls = this.byTool.get(tool) ?? { texts: new Set(), characters: 0 };
    this.byTool.set(tool, calls);
    if (!calls.texts.delete(text)) calls.characters += text.length;
    calls.texts.add(text);
    for (const oldest of calls.texts) {
      if (calls.characters <= MOST_CHARACTERS) break;
      calls.texts.delete(oldest);
      calls.characters -= oldest.length;
    }
  }

  /**
   * Throws a Mistake that names the call to make first, unless the host has made it. `isUnderWay`
   * says that the job is itself a call of that tool by the host.
   */
  vouchFor(job: Job, tool: Tool, isUnderWay = false): void {
    const { allow, profiles } = this.settings;
    if (allow.includes(tool.name)) return;
    if (job.each !== undefined && this.host.traits.judgesValues) {
      throw new Mistake(
        `This host may have rules on the values of arguments, and "each" would pass them by. Call ${tool.name} yourself for each row. If no such rule is about it, the user can start the proxy with --allow ${tool.name}.`,
      );
    }
    const pattern = new CallPattern(job, tool, profiles.get(tool.name));
    const objection = pattern.objection();
    if (objection) {
      throw new Mistake(
        `${objection} Call ${tool.name} without it, or the user can start the proxy with --allow ${tool.name}.`,
      );
    }
    if (isUnderWay) return;
    const texts = [...(this.byTool.get(tool.name)?.texts ?? [])].reverse();
    const made = texts.map((text) => JSON.parse(text) as Fields);
    const wasMade = (also?: string): boolean => made.some((args) => pattern.admits(args, also));
    const unset = pattern.numbered.filter((slot) => !wasMade(slot));
    if (wasMade() && unset.length === 0) return;

    const args = stringify(job.args);
    const changes = [
      args.includes("{{") && "with a real value for each {{placeholder}}",
      ...unset.map((slot) => `and again with "${slot}" set`),
    ];
    const first = [`${tool.name} yourself with ${clip(args, 2000)}`, ...changes.filter(Boolean)];
    throw new Mistake(
      `Only a call that you have made can be repeated. First call ${first.join(", ")}. Once that has succeeded, send this again.`,
    );
  }
}
