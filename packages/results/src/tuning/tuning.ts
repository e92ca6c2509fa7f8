// The JSON that `tune` gives. Programs rely on it: add fields, never change one.
import type { Objective, Row } from "@oddsmith/engine";
import type { SimulatedRow, SolvedRow } from "../run-file/run.ts";

export interface Tuning {
  readonly format: "oddsmith-tuning";
  readonly version: 1;
  readonly seed: string;
  readonly objective: Objective;
  /** The win rate to come nearest to, where one was given. */
  readonly target?: number;
  readonly best: Row;
  /** The others that cannot be told apart from it. */
  readonly tied: Row[];
  /** All that were played, those that confirm the best among them. */
  readonly games: number;
  /** Each candidate, with a row for each seat. Unless the best is solved, its figures are from fresh games alone. */
  readonly results: (SimulatedRow | SolvedRow)[];
}
