// How long games last. The mean is of all games, and the spread is of those that were timed.

import type { Estimate, RareOutcome, SimulatedRow } from "../run-file/run.ts";
import { binWidth } from "../tally/histogram.ts";
import type { Tally } from "../tally/tally.ts";
import { studentBound, TAIL_95 } from "./intervals.ts";
import {
  enoughCarriers,
  isConstant,
  meanOf,
  standardDeviationOf,
  tailOf,
  unplayedDraw,
  unseenOf,
} from "./sample.ts";

/** A gap between the two means of up to this many standard errors is chance. */
const BY_CHANCE = 4;

/**
 * Student's interval, with about as many degrees of freedom as the timed games' kurtosis leaves. Where the mean of all games is
 * far from theirs, rare games have moved it. That part may rest on a single game, so it widens the interval in full.
 */
export function turnsInterval({ games, turnSum, turns: timed }: Tally, tail = TAIL_95): Estimate | undefined {
  if (timed === undefined) return undefined;
  const value = Number(turnSum) / games;
  const deviation = standardDeviationOf(timed);
  const unexplained = Math.max(
    0,
    Math.abs(value - meanOf(timed)) - (BY_CHANCE * deviation) / Math.sqrt(timed.games),
  );
  const freedom = isConstant(timed) ? games : Math.min(timed.games - 1, 2 * tailOf(timed).carriers);
  const half = studentBound(tail, freedom) * (deviation / Math.sqrt(games) + unexplained);
  return { value, low: Math.max(0, value - half), high: value + half };
}

/** A length counts as unseen this many times as far from the mean as any timed game. Nearer ones are the ordinary tail. */
const FAR_BEYOND = 3;
/** The mean turns are shown to three digits, so a smaller share of them changes nothing. */
export const LEAST_SHIFT_OF_TURNS = 1e-3;

/** The weightiest of the lengths that scouts have found, where the interval does not allow for them. */
export function unseenTurns({
  tally,
  rareTurns = [],
}: Pick<SimulatedRow, "tally" | "rareTurns">): RareOutcome | undefined {
  const { games, turns: timed } = tally;
  if (timed === undefined || rareTurns.length === 0) return undefined;
  const mean = meanOf(timed);
  const [min, max] = [timed.min, timed.max].map((end) => mean + FAR_BEYOND * (end - mean));
  // What a run has met often is in its mean, and has widened its interval.
  const seldom = rareTurns.filter(({ chance }) => chance * games < enoughCarriers(games));
  const missed = unseenOf({ min, max }, seldom, turnsInterval(tally) as Estimate);
  return missed && Math.abs(missed.shift) > LEAST_SHIFT_OF_TURNS * mean ? missed.weightiest : undefined;
}

/** Whether rare games may have left the plain mean far off. */
export function areTurnsUnsure(row: Pick<SimulatedRow, "tally" | "rareTurns" | "unsearched">): boolean {
  return Boolean(unseenTurns(row) ?? (row.tally.turnSum !== "0" && unplayedDraw(row)));
}

/** The share of the timed games that took each number of turns. Where bins are wide, each stands at its last turn. */
export function timedShares({ turns: timed }: Tally): [turns: number, share: number][] | undefined {
  if (timed === undefined) return undefined;
  const { bits, values, counts } = timed.histogram;
  return values.map((turns, bin) => [
    turns + Math.max(0, binWidth(turns, bits) - 1),
    counts[bin] / timed.games,
  ]);
}
