import type { Engine, Statement } from "../dialect.js";

export interface Field {
  readonly name: string;
  /** Its name in a row, where the driver changes it. */
  readonly alias?: string | undefined;
  readonly dataTypeID: number;
  readonly tableID?: number;
  readonly columnID?: number;
}

export interface Driver extends Pick<Engine, "run" | "altersValues"> {
  fields(statement: Statement): Promise<readonly Field[]>;
  /** Runs a statement of ours, whose columns are all text. */
  texts(statement: Statement): Promise<readonly (readonly string[])[]>;
}
