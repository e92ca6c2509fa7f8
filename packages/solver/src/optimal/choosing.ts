import type { Objective, Result } from "@oddsmith/engine";
import { winShareOf } from "@oddsmith/engine";
import { MOST_SHORTFALL, roundingError } from "../rounding.ts";
import type { Mdp } from "./mdp.ts";
import { isTied, TieBreak } from "./ties.ts";

/**
 * What each state is worth. For the objective, that is the most that any play reaches. For the other
 * objective, it is what the policy reaches.
 */
export interface Values extends Readonly<Record<Objective, Float64Array>> {
  /** The mean points without signs, where gains and losses may cancel. */
  readonly size: Float64Array | undefined;
  /** How far the policy falls short of the objective's value, through ties that it broke another way. */
  shortfall: Float64Array;
}

/** The best play at one time on the clock, or at any time in a game without one. */
export interface Layer {
  readonly values: Values;
  /** For each live state, the choice to make. */
  readonly best: Int32Array;
}

export function otherThan(objective: Objective): Objective {
  return objective === "points" ? "win-rate" : "points";
}

/** The values of the states that have a result, and 0 for the rest. */
export function finalValues({ reward, rewardSize }: Mdp, results: readonly (Result | undefined)[]): Values {
  const points = Float64Array.from(results, (result) => result?.points ?? 0);
  const mayCancel =
    points.some((final) => final < 0) || reward.some((mean, choice) => mean < rewardSize[choice]);
  return {
    "win-rate": Float64Array.from(results, (result) => (result ? winShareOf(result) : 0)),
    points,
    size: mayCancel ? points.map(Math.abs) : undefined,
    shortfall: new Float64Array(results.length),
  };
}

function meanAfter({ firstEdge, target, chance }: Mdp, choice: number, values: Float64Array): number {
  let mean = 0;
  for (let edge = firstEdge[choice], end = firstEdge[choice + 1]; edge < end; edge++)
    mean += chance[edge] * values[target[edge]];
  return mean;
}

export function worthOf(mdp: Mdp, choice: number, values: Values, objective: Objective): number {
  return objective === "points"
    ? mdp.reward[choice] + meanAfter(mdp, choice, values.points)
    : meanAfter(mdp, choice, values["win-rate"]);
}

function sizeOf(mdp: Mdp, choice: number, size: Float64Array): number {
  return mdp.rewardSize[choice] + meanAfter(mdp, choice, size);
}

/** How far rounding may have moved a choice's worth. Two choices whose worths overlap within that are tied. */
export function errorOf(
  mdp: Mdp,
  choice: number,
  worth: number,
  { size }: Values,
  objective: Objective,
): number {
  return roundingError(size && objective === "points" ? sizeOf(mdp, choice, size) : worth);
}

let worths = new Float64Array(1024);

/** Fills `worths` for a run of choices, and returns the place of the first highest. Nearly all of a large problem's time goes here. */
function weigh(mdp: Mdp, from: number, count: number, values: Float64Array, rewarded: boolean): number {
  const { firstEdge, target, chance, reward } = mdp;
  if (worths.length < count) worths = new Float64Array(2 * count);
  const filled = worths;
  let most = -Infinity;
  let leading = 0;
  let edge = firstEdge[from];
  for (let offset = 0; offset < count; offset++) {
    let worth = rewarded ? reward[from + offset] : 0;
    for (const end = firstEdge[from + offset + 1]; edge < end; edge++)
      worth += chance[edge] * values[target[edge]];
    filled[offset] = worth;
    if (worth > most) {
      most = worth;
      leading = offset;
    }
  }
  return leading;
}

/** The most shortfall that a state may have, given its worth and its size. */
export function shortfallAllowed(worth: number, size: number | undefined, objective: Objective): number {
  return MOST_SHORTFALL * Math.abs(objective === "points" ? (size ?? worth) : worth);
}

/** The highest worth of the choices that `bestChoice` last compared, the shortfall of the one that it took, and the size of that worth in points. */
const verdict = new Float64Array(3);
const ties = new TieBreak();

/**
 * The best choice for the objective. A choice ties
 * only if it loses next to nothing both in this step and, with the ties after it, over the whole game.
 */
export function bestChoice(mdp: Mdp, state: number, values: Values, objective: Objective): number {
  const from = mdp.firstChoice[state];
  const count = mdp.firstChoice[state + 1] - from;
  const other = otherThan(objective);
  const leader = from + weigh(mdp, from, count, values[objective], objective === "points");
  const weighed = worths;
  const most = weighed[leader - from];
  const { size } = values;
  const leaderError = errorOf(mdp, leader, most, values, objective);
  const leaderSize = size ? sizeOf(mdp, leader, size) : most;
  ties.begin(leader);
  for (let choice = from; choice < from + count; choice++) {
    const first = weighed[choice - from];
    if (
      !(
        isTied(first, most, leaderError) ||
        (size && isTied(first, most, leaderError + errorOf(mdp, choice, first, values, objective)))
      )
    )
      continue;
    const second = worthOf(mdp, choice, values, other);
    const error = errorOf(mdp, choice, second, values, other);
    if (!ties.isBetter(second, error)) continue;
    const shortfall = most - first + meanAfter(mdp, choice, values.shortfall);
    const larger = size && Math.max(leaderSize, sizeOf(mdp, choice, size));
    if (choice !== leader && shortfall > shortfallAllowed(most, larger, objective)) continue;
    ties.take(choice, second, error);
  }
  const { best } = ties;
  verdict[0] = most;
  verdict[1] = most - weighed[best - from] + meanAfter(mdp, best, values.shortfall);
  verdict[2] = objective === "points" ? leaderSize : 0;
  return best;
}

/** Makes the best choice in one state, given the values of where it leads. */
export function settle(
  mdp: Mdp,
  state: number,
  next: Values,
  objective: Objective,
  { values, best }: Layer,
): void {
  const other = otherThan(objective);
  best[state] = bestChoice(mdp, state, next, objective);
  values[objective][state] = verdict[0];
  values.shortfall[state] = verdict[1] || 0;
  values[other][state] = worthOf(mdp, best[state], next, other);
  if (values.size && next.size)
    values.size[state] = Math.max(verdict[2], sizeOf(mdp, best[state], next.size));
}
