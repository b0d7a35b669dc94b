import type { Host } from "../relay/host.js";
import { isTool, type Tool } from "../relay/tool-catalog.js";
import { isForAppOnly } from "../relay/tool-marks.js";
import type { Settings } from "../settings.js";
import type { Fields } from "../wire/message.js";
import { offersAllPages, withAllPages } from "./all-pages.js";
import { definitions, namesBeside, OWN_TOOLS } from "./definitions.js";
import type { OwnTools } from "./own-tools.js";

/** The list of tools as the host sees it. */
export class Offer {
  private readonly said = new Set<string>();

  constructor(
    private readonly own: OwnTools,
    private readonly host: Host,
    private readonly settings: Settings,
    private readonly say: (text: string) => void,
  ) {}

  /** Ours go on the first page, which every host reads. */
  page(result: Fields, first: boolean): Fields {
    if (!Array.isArray(result.tools)) return result;
    const listed: unknown[] = result.tools;
    const theirs = listed.map((tool) => (isTool(tool) ? this.shown(tool) : tool));
    if (!first) return { ...result, tools: theirs };
    const tools = listed.filter(isTool);
    this.rename(tools);
    if (result.nextCursor === undefined) this.checkFlags(tools);
    const ours = definitions(this.own.names, { saves: this.settings.exportDir !== undefined });
    return { ...result, tools: [...theirs, ...ours] };
  }

  rename(tools: readonly Tool[]): void {
    const { prefix } = this.settings;
    this.own.names = namesBeside(tools, prefix);
    for (const own of OWN_TOOLS) {
      const [wanted, got] = [prefix + own, this.own.names[own]];
      if (wanted === got) continue;
      this.sayOnce(
        `The server has a tool named ${wanted}, so the proxy's is ${got}. Choose other names with --prefix.`,
      );
    }
  }

  private shown(tool: Tool): Tool {
    // A client would reject a result that was cut, or that has our note, against the schema.
    const untouched = this.host.traits.runsScripts ?? isForAppOnly(tool);
    const kept = untouched ? tool : { ...tool, outputSchema: undefined };
    return offersAllPages(tool, this.settings) ? withAllPages(kept) : kept;
  }

  private checkFlags(tools: readonly Tool[]): void {
    const { allow, deny, profiles } = this.settings;
    for (const [flag, names] of Object.entries({ allow, deny, profile: [...profiles.keys()] })) {
      for (const name of names.filter((each) => !tools.some((tool) => tool.name === each))) {
        this.sayOnce(`--${flag} names ${name}, and the server has no such tool.`);
      }
    }
  }

  private sayOnce(text: string): void {
    if (!this.said.has(text)) this.say(text);
    this.said.add(text);
  }
}
