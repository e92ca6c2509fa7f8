import { Budget } from "./budget.ts";
import { type Chain, ENDLESS } from "./chain.ts";
import { accumulate } from "./graph/accumulate.ts";
import { withoutNoise } from "./rounding.ts";

/** A game that never ends counts as lost, with 0 points. */
export interface ChainValues {
  readonly winRate: number;
  readonly meanPoints: number;
  /** Null where a game may never end. */
  readonly meanTurns: number | null;
  /** The chance that a game never ends, where that is above 0. */
  readonly neverEnds?: number;
}

/** Exact values, in floating point. `moves` bounds the work on cycles. */
export function evaluate(chain: Chain, moves?: number): ChainValues {
  const { first, target, chance, reward, turns, endings, components } = chain;
  const nodes = first.length - 1;
  const budget = new Budget(moves);

  // Rewards count only in games that end.
  let ends: Float64Array | undefined;
  let neverEnds = 0;
  if (chain.endless) {
    const never = new Float64Array(nodes);
    ends = new Float64Array(nodes);
    for (let node = 0; node < nodes; node++) {
      for (let edge = first[node]; edge < first[node + 1]; edge++) {
        if (target[edge] < 0) (target[edge] === ENDLESS ? never : ends)[node] += chance[edge];
      }
    }
    accumulate(chain, components, [ends, never], budget);
    neverEnds = Math.min(1, never[0]);
  }

  const [wins, points, lengths] = [new Float64Array(nodes), new Float64Array(nodes), new Float64Array(nodes)];
  const mayCancel = chain.rewarded || endings.some((ending) => ending.points < 0);
  const sizes = mayCancel ? new Float64Array(nodes) : undefined;
  for (let node = 0; node < nodes; node++) {
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      const to = target[edge];
      if (sizes)
        sizes[node] += chance[edge] * (Math.abs(reward[edge]) + (to < 0 ? Math.abs(endings[~to].points) : 0));
      lengths[node] += chance[edge] * turns[edge];
      if (to >= 0) points[node] += chance[edge] * reward[edge] * (ends ? ends[to] : 1);
      else if (to !== ENDLESS) {
        points[node] += chance[edge] * (reward[edge] + endings[~to].points);
        if (endings[~to].won) wins[node] += chance[edge];
      }
    }
  }
  accumulate(chain, components, [wins, points, lengths, ...(sizes ? [sizes] : [])], budget);

  // Rounding must not turn a certainty into 0.9999999999999999.
  const certain = !chain.endless && endings.every(({ won }, ending) => won || ending === 0);
  const values = {
    winRate: certain ? 1 : Math.min(1, wins[0]),
    meanPoints: withoutNoise(points[0], sizes?.[0] ?? 0),
  };
  return chain.endless ? { ...values, meanTurns: null, neverEnds } : { ...values, meanTurns: lengths[0] };
}
