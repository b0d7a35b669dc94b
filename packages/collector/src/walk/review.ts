import { shortfall, wantsSecondPass } from "./doubts.js";
import { certainLoss, type Ending, type Evidence } from "./judge.js";
import type { Pass } from "./pass.js";
import { isFixedSet } from "./progress.js";
import type { SecondPass } from "./second-pass.js";

/** Decides whether a finished pass gets a second one, and which of the two the outcome rests on. */
export class Review<Item> {
  second: SecondPass<Item> | undefined;

  constructor(
    private readonly pass: Pass<Item>,
    private readonly confirm: boolean,
  ) {}

  get isDue(): boolean {
    const { ending, progress } = this.pass;
    if (!ending || certainLoss({ ending, progress })) return false;
    return wantsSecondPass(progress, this.confirm);
  }

  /** The walk's ending, unless the caller waits for a second pass or that one met trouble. */
  get ending(): Ending | undefined {
    const { pass, second } = this;
    if (!this.#isAskedFor) return pass.ending;
    return second?.isOver ? (second.trouble ?? pass.ending) : undefined;
  }

  /** A second pass that was asked for, and failed, was stopped or found a loss, decides the outcome. */
  get deciding(): SecondPass<Item> | undefined {
    const { second } = this;
    return this.#isAskedFor && (!second?.isOver || second.trouble) ? second : undefined;
  }

  /** `relisted`: a catalog was started again. `revised`: its items replace those handed over. */
  evidence(ending: Ending, relisted: boolean, revised: boolean): Evidence {
    const { progress } = this.deciding ?? this.pass;
    const awaited = this.pass.sieve.awaited().length;
    return {
      ending,
      progress,
      withdrawn: (relisted || isFixedSet(progress)) && !revised ? awaited : 0,
      unrecognised: awaited > 0 && progress.keyless > 0,
      recount: this.second?.recount,
    };
  }

  get #isAskedFor(): boolean {
    return this.confirm && this.isDue && shortfall(this.pass.progress) === 0;
  }
}
