import { CutTexts } from "../results/cut-texts.js";
import type { Room } from "../results/pieces.js";
import { pieceBlocks, textBlock, type TextBlock } from "../results/tool-result.js";
import type { Settings } from "../settings.js";
import { Memory, TableError, Tables } from "../tables/index.js";
import { argumentsOf, required, textOf } from "./arguments.js";
import { CollectAll, type Circumstances } from "./collect-all.js";
import { namesBeside, type Names, type OwnTool } from "./definitions.js";
import { Mistake } from "./mistake.js";

export type OwnResult = { content: TextBlock[]; isError?: true };

/** The three tools, and what they keep between calls. They know nothing of hosts or transports. */
export class OwnTools {
  names: Names;
  readonly tables: Tables;
  readonly texts: CutTexts;
  readonly collectAll: CollectAll;

  constructor(
    private readonly settings: Settings,
    room: () => Room,
  ) {
    const memory = new Memory(settings.memoryMb * 2 ** 20);
    this.names = namesBeside([], settings.prefix);
    this.tables = new Tables({ memory, exportDir: settings.exportDir });
    this.texts = new CutTexts(memory, room, () => this.names.read_more);
    this.collectAll = new CollectAll(this.tables, settings, () => this.names);
  }

  async call(tool: OwnTool, args: unknown, circumstances: Circumstances): Promise<OwnResult> {
    try {
      if (tool === "read_more") return this.readMore(args);
      if (tool === "query_collected") return this.json(await this.query(args, circumstances));
      const { answer, isError } = await this.collectAll.run(args, circumstances);
      return this.json(answer, isError);
    } catch (thrown) {
      return this.refusal(thrown);
    }
  }

  json(value: object, isError = false): OwnResult {
    const piece = this.texts.cut(JSON.stringify(value));
    const content = piece.note ? pieceBlocks(piece) : [textBlock(piece.text)];
    return { content, ...(isError && { isError }) };
  }

  /** The model's mistake as a result. Any other failure is thrown on. */
  refusal(thrown: unknown): OwnResult {
    if (!(thrown instanceof Mistake || thrown instanceof TableError)) throw thrown;
    return { content: [textBlock(this.settings.redact(thrown.message))], isError: true };
  }

  private query(given: unknown, { signal }: Circumstances): Promise<object> {
    const args = argumentsOf(given, ["sql", "saveAs"]);
    const sql = required("sql", textOf("sql", args.sql), "one SELECT");
    return this.tables.query(sql, { saveAs: textOf("saveAs", args.saveAs), signal });
  }

  private readMore(given: unknown): OwnResult {
    const args = argumentsOf(given, ["continuation", "find"]);
    const what = "the one in the first block of a cut result";
    const from = required("continuation", textOf("continuation", args.continuation), what);
    const find = textOf("find", args.find);
    const piece = find === undefined ? this.texts.read(from) : this.texts.find(from, find);
    return { content: pieceBlocks(piece) };
  }
}
