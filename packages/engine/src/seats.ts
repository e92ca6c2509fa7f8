// Several seats: how many a game has, and what a result is to each.
import { blame } from "./checks/mistake.ts";
import { OddsmithError } from "./errors.ts";
import type { AnyGame, Result, Rules, SeatedResult } from "./game.ts";
import { LIMITS } from "./limits.ts";

import { show } from "./text.ts";

/** A result as one seat's, with every seat's beside it. */
export interface SharedResult extends Result {
  /** A bit for each. */
  readonly winners: number;
  readonly scores: readonly number[];
}

export function sharedResult(
  { winners: seats, points: scores, measures }: SeatedResult,
  hero: number,
): SharedResult {
  let winners = 0;
  for (const seat of seats) winners |= 1 << seat;
  return { won: hasWon(winners, hero), points: scores[hero], measures, winners, scores };
}

export function hasWon(winners: number, seat: number): boolean {
  return ((winners >> seat) & 1) === 1;
}

export function countWinners(winners: number): number {
  let count = 0;
  for (let left = winners; left > 0; left >>= 1) count += left & 1;
  return count;
}

/** A win among k seats counts 1/k. */
export function shareOfWin(winners: number, seat: number): number {
  return hasWon(winners, seat) ? 1 / countWinners(winners) : 0;
}

/** The same for the seat whose result this is. */
export function winShareOf(result: Result | SharedResult): number {
  return result.won ? 1 / ("winners" in result ? countWinners(result.winners) : 1) : 0;
}

export function resolveSeats({ players, toMove, run }: AnyGame, rules: Rules, source: string): number {
  try {
    if (players === undefined && toMove !== undefined)
      throw new OddsmithError("The game has toMove, but not its number of seats. Add players: 2.");
    const seats = typeof players === "function" ? players(rules) : (players ?? 1);
    const least = toMove === undefined ? 1 : 2;
    if (!(Number.isInteger(seats) && seats >= least && seats <= LIMITS.seats))
      throw new OddsmithError(`It is ${show(seats)}. Give a whole number from 2 to ${LIMITS.seats}.`);
    if (seats > 1 && toMove === undefined && run === undefined)
      throw new OddsmithError("The game does not say whose turn it is. Add toMove: (state) => state.seat.");
    return seats;
  } catch (error) {
    throw blame(error, { source, name: "players" }, undefined);
  }
}
