// Several seats, in terms of one. The stepper follows the result and the rewards of one seat, the model's `hero`,
// as it does a lone player's. The rest travels as measures, which every kernel and the solver already carry:
//
//   result { winners: [0, 2], points: [5, -1, 5] }
//   won true, points 5, and the measures   WINNERS 0b101   seat 1's points -1   seat 2's points 5
import { blame } from "./checks/mistake.ts";
import { OddsmithError } from "./errors.ts";
import type { AnyGame, Result, Rules, SeatedResult } from "./game.ts";
import { LIMITS } from "./limits.ts";
import type { Player } from "./model.ts";
import { show } from "./text.ts";

/** The measure that has a bit for each winner. Each other seat's points are the measure with that seat's number. */
export const WINNERS = 0;

/** The name of one of those measures. No game can give it. */
export function seatMeasure(measure: number): string {
  return `\0${measure}`;
}

export function isSeatMeasure(name: string): boolean {
  return name[0] === "\0";
}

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

export function resolveSeats({ players, toMove }: AnyGame, rules: Rules, source: string): number {
  try {
    if (players === undefined && toMove !== undefined)
      throw new OddsmithError("The game has toMove, but not its number of seats. Add players: 2.");
    const seats = typeof players === "function" ? players(rules) : (players ?? 1);
    const least = toMove === undefined ? 1 : 2;
    if (!(Number.isInteger(seats) && seats >= least && seats <= LIMITS.seats))
      throw new OddsmithError(`It is ${show(seats)}. Give a whole number from 2 to ${LIMITS.seats}.`);
    if (seats > 1 && toMove === undefined)
      throw new OddsmithError("The game does not say whose turn it is. Add toMove: (state) => state.seat.");
    return seats;
  } catch (error) {
    throw blame(error, { source, name: "players" }, undefined);
  }
}

/** One player who stands for those in all seats. */
export function seated(seats: readonly Player[]): Player {
  const first = seats.find(({ trusted }) => !trusted) ?? seats[0];
  return { ...first, remember: seats.find(({ remember }) => remember)?.remember, seats };
}

export function seatsOf(player: Player): readonly Player[] {
  return player.seats ?? [player];
}
