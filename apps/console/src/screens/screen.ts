import type { Adviser } from "../hints/adviser.ts";
import type { Seat } from "../sitting.ts";

export interface Session extends Seat {
  readonly auto: boolean;
  readonly reveal: boolean;
  readonly hints: boolean;
  /** Missing without `--hints`, and where the solver cannot advise. */
  readonly adviser: Adviser | undefined;
  /** The names of the rules that the player set. */
  readonly changedRules: readonly string[];
}

export type Screen = (session: Session) => Promise<void>;
