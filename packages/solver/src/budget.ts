import { isTooLarge, LIMITS, OddsmithError, type Work } from "@oddsmith/engine";
import { grouped } from "@oddsmith/engine/common";

/** How much of a game may be listed. It counts work, never time, so a game is always accepted or always refused. */
export interface Limits {
  readonly states: number;
  readonly moves: number;
  /** What a drawn number counts as, in moves. One that leads where the number before it did costs only this. */
  readonly costOfNumber: number;
  /** 8-byte words, for all states together. */
  readonly words: number;
  readonly nestedDraws: number;
}

interface SolverBudget extends Limits {
  /** For a game with a clock, whose moves are listed once and weighed once a round. */
  readonly clocked: Readonly<Record<"actions" | "moves" | "weighings" | "positions", number>>;
  /** For an equilibrium in a game with secrets, whose listing is unfolded into a tree. */
  readonly tree: Readonly<Record<"informationStates" | "sightings" | "endings" | "moves", number>>;
}

/** `bits` is the most binary digits in which the choices within a cycle are compared. */
export const CYCLE_LIMITS = { states: 300_000, links: 4_000_000, bits: 32_768 } as const;

/** The most that the solver takes on in this many bytes. Each count bounds the memory or the time that is spent before a refusal. */
export function budgetFor(memory: number): SolverBudget {
  const scaled = (usual: number): number => Math.round((usual * memory) / LIMITS.memory.usual);
  return {
    states: scaled(2_500_000),
    moves: scaled(32_000_000),
    costOfNumber: 1 / 64,
    words: scaled(80_000_000),
    nestedDraws: 200,
    clocked: {
      actions: scaled(30_000_000),
      moves: scaled(70_000_000),
      weighings: scaled(3e9),
      positions: scaled(16_000_000),
    },
    tree: {
      informationStates: scaled(2_500_000),
      sightings: scaled(12_000_000),
      endings: scaled(30_000_000),
      moves: scaled(200_000_000),
    },
  };
}

/** What the solver takes on beside other work, whatever the memory. */
export const SIDE_BUDGET: Limits = {
  states: 2_000_000,
  moves: 10_000_000,
  costOfNumber: 1 / 64,
  words: 24_000_000,
  nestedDraws: 200,
};

export function tooLarge(excess: string): OddsmithError {
  return new OddsmithError(`it has ${excess}`, "too-large");
}

export function checkBudget(amount: number, limit: number, unit: string): void {
  if (amount > limit) throw tooLarge(`more than ${grouped(limit)} ${unit}`);
}

/** Counts moves against a limit. */
export class Budget {
  spent = 0;
  /** The most that it has been told to expect. */
  expected = 0;
  readonly moves: number;

  constructor(moves: number) {
    this.moves = moves;
  }

  /** Refuses at once what is sure to take too many moves. */
  expect(moves: number): void {
    this.expected = Math.max(this.expected, this.spent + moves);
    checkBudget(this.spent + moves, this.moves, "moves between states");
  }

  spend(moves: number): void {
    this.spent += moves;
    if (this.spent > this.moves) checkBudget(this.spent, this.moves, "moves between states");
  }
}

export function* unlessTooLarge<Value>(work: Work<Value>): Work<Value | undefined> {
  try {
    return yield* work;
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}
