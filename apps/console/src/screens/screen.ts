import type { Adviser, Table } from "@oddsmith/play";

export interface Session extends Table {
  readonly auto: boolean;
  readonly reveal: boolean;
  readonly hints: boolean;
  /** Missing without `--hints`, and where the solver cannot advise. */
  readonly adviser: Adviser | undefined;
  /** The names of the rules that the player set. */
  readonly changedRules: readonly string[];
}

export type Screen = (session: Session) => Promise<void>;
