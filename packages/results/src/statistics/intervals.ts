import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { probit } from "simple-statistics";
import type { Estimate } from "../run-file/run.ts";
import type { Tally } from "../tally/tally.ts";

type Wins = Pick<Tally, "games" | "wins" | "sharedWins" | "cutOff">;

/** The normal quantile at 0.975. */
const Z_95 = 1.959963984540054;

/**
 * Wilson's score interval (1927). It has some width at 0 wins and at 0 losses too. `spread` is the sum of each
 * game's squared distance from the mean, which is less where some wins count in part.
 */
export function wilson(
  wins: number,
  games: number,
  z = Z_95,
  spread = (wins * (games - wins)) / games,
): Estimate {
  const centre = (wins + (z * z) / 2) / (games + z * z);
  const half = (z * Math.sqrt(spread + (z * z) / 4)) / (games + z * z);
  return {
    value: wins / games,
    low: wins === 0 ? 0 : centre - half,
    high: wins === games ? 1 : centre + half,
  };
}

/** The share of games won, where a win among k seats counts 1/k. A game that was cut off may have gone either way. */
export function winShareOf({ games, wins, sharedWins = [], cutOff }: Wins, z = Z_95): Estimate {
  let [sum, spread] = [wins, 0];
  for (const [place, shared] of sharedWins.entries()) {
    const share = 1 / (place + 2);
    sum -= shared * (1 - share);
    spread -= shared * share * (1 - share);
  }
  const estimate = wilson(sum, games, z, Math.max(0, spread + (sum * (games - sum)) / games));
  return cutOff > 0 ? { ...estimate, high: wilson(sum + cutOff, games, z).high } : estimate;
}

export function winRateOf({ games, wins, cutOff }: Wins, z = Z_95): Estimate {
  return winShareOf({ games, wins, cutOff }, z);
}

export function halfWidth({ low, high }: Estimate): number {
  return (high - low) / 2;
}

/** The chance that a 95% interval misses on one side. */
export const TAIL_95 = 0.025;

/** The number that a standard normal variable exceeds with the chance `tail`. */
export function normalBound(tail: number): number {
  return tail === TAIL_95 ? Z_95 : -probit(tail);
}

/** The number that Student's t exceeds with the chance `tail`. */
export function studentBound(tail: number, freedom: number): number {
  return -tQuantile(tail, freedom);
}
