import { grouped, OddsmithError } from "@oddsmith/engine";

/** The most that the solver takes on. docs/limits.md explains each figure. */
export const SOLVER_BUDGET = {
  states: 2_000_000,
  moves: 10_000_000,
  /** 8-byte words, for all states together. */
  words: 24_000_000,
  nestedDraws: 200,
  /** `bits` is the most binary digits in which the choices within a cycle are compared. */
  cycle: { states: 300_000, links: 4_000_000, bits: 32_768 },
  /** For a game with a clock, whose moves are listed once and weighed once a round. */
  clocked: { actions: 30_000_000, moves: 70_000_000, weighings: 3e9, positions: 16_000_000 },
} as const;

export function tooLarge(excess: string): OddsmithError {
  return new OddsmithError(`it has ${excess}`, "too-large");
}

export function checkBudget(amount: number, limit: number, unit: string): void {
  if (amount > limit) throw tooLarge(`more than ${grouped(limit)} ${unit}`);
}

/** Counts work, never time, so that the same problem is always accepted or always refused. */
export class Budget {
  spent = 0;
  readonly moves: number;

  constructor(moves: number = SOLVER_BUDGET.moves) {
    this.moves = moves;
  }

  spend(moves: number): void {
    this.spent += moves;
    if (this.spent > this.moves) checkBudget(this.spent, this.moves, "moves between states");
  }
}
