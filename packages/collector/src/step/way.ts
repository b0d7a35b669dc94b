import type * as z from "zod/v4-mini";
import type { PageRead, Refusal, Token } from "../pages.js";
import type { Ask, Asked, Slot } from "../profiles/ask.js";
import type { FullProfile } from "../profiles/profile.js";
import type { Answer } from "../read/answer.js";
import type { Stepper } from "./stepper.js";

/**
 * All that is particular to one kind of `step` in a profile. `offset.ts` is the shortest example.
 * Nothing that a way says is proof: the checks judge its walks as they judge any.
 */
export interface Way<Step extends { readonly by: string; readonly argument: string }> {
  readonly by: Step["by"];
  /** The schemas of the step's other fields, beside `by` and `argument`. */
  readonly fields: z.core.$ZodShape;
  /** Empty where another way's will do: any page with `numbering` has a stepper. */
  readonly steppers: readonly Stepper[];
  /** The position of page 1. Undefined where pages have no positions. */
  first(step: Step): number | undefined;
  /** What to write into the tool's arguments, to ask for this page. */
  write(step: Step, ask: Ask): readonly Filling[];
  /** What an answer says about the pages around it. */
  read(step: Step, answered: Answered): Paging | Refusal;
  /** Why detection would choose this step, in a clause. */
  explain(step: Step): string;
}

/** Without a value, the slot is emptied. */
export type Filling = Slot & { readonly value: Token | undefined };

/** An answer, with what has been read from it whatever the way. */
export interface Answered {
  readonly answer: Answer;
  readonly profile: FullProfile;
  readonly asked: Asked;
  /** Whether more follows, by the profile's `more`. */
  readonly flag: boolean | undefined;
  readonly page: Pick<PageRead, "items" | "size" | "key">;
}

/**
 * The way's part of a page: `next` and `more` at least. Positions that count items or pages need
 * `numbering`, by which the walk overlaps them, or else `byOffset`, which costs a second pass.
 */
export type Paging = Partial<Omit<PageRead, "ok" | "items">> & {
  /** The path of the answer's field that it read, which is then no signal of a loss. */
  readonly readAt?: string;
};
