import type { Row as AnyRow } from "../dialect.js";
import { invalidOptions } from "../error.js";
import type { BuilderQuery } from "../options.js";
import { decodeApart } from "../read/decode-apart.js";

export interface KnexSelect<Row> extends PromiseLike<Row[]> {
  toSQL(): {
    readonly method: string;
    toNative(): { readonly sql: string; readonly bindings: readonly unknown[] };
  };
}

/** Knex has no public way to run another statement as a select, so we rely on these members. */
interface Internals {
  readonly client: {
    readonly config: { readonly postProcessResponse?: unknown };
    customWrapIdentifier(name: string, wrap: (name: string) => string, context: unknown): string;
    positionBindings(sql: string): string;
    postProcessResponse(rows: AnyRow[], context: unknown): AnyRow[];
    runner(builder: object): { run(): Promise<AnyRow[]> };
  };
  queryContext(): unknown;
}

const same = <Value>(value: Value): Value => value;

/** An object that is the original in all but these members. */
const variant = <Original extends object>(original: Original, members: object): Original =>
  Object.assign(Object.create(original) as Original, members);

/** Pages a Knex select. It runs through Knex, in its transaction and with its hooks. */
export function fromKnex<Row>(select: KnexSelect<Row>): BuilderQuery<Row> {
  const compiled = (select as Partial<KnexSelect<Row>> | undefined)?.toSQL?.();
  if (compiled?.method !== "select") {
    throw invalidOptions('fromKnex takes one select, such as knex("tickets"), not awaited.');
  }
  const original = select as unknown as Internals;
  const { client } = original;
  const context = original.queryContext();
  const native = compiled.toNative();
  const numbered = client.positionBindings("?") !== "?";
  return {
    sql: native.sql,
    params: native.bindings,
    columnOf: (field) => client.customWrapIdentifier(field, same, context),
    async run({ sql: text, params: bindings, extra, withItems }) {
      // Where parameters are already numbered, a question mark is an operator or part of a string.
      const sql = numbered ? text.replaceAll("?", "\\?") : text;
      const paged = variant(original, { toSQL: () => ({ ...compiled, sql, bindings }) });
      const rows = await variant(client, { postProcessResponse: same }).runner(paged).run();
      if (!withItems || !client.config.postProcessResponse) return rows as Row[];
      const decode = (own: AnyRow[]): AnyRow[] => client.postProcessResponse(own, context);
      return decodeApart(rows, extra, "postProcessResponse", decode) as Promise<Row[]>;
    },
  };
}
