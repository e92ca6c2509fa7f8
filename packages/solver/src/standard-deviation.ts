import type { Work } from "@oddsmith/engine";
import type { Budget } from "./budget.ts";
import type { Chain } from "./chain.ts";
import { accumulate } from "./graph/accumulate.ts";
import { withoutNoise } from "./rounding.ts";

/**
 * The standard deviation of the final points, given each node's mean points and their size. The variance is the
 * sum of how much each step changes the mean, squared, so no two large numbers are subtracted at the end.
 * It is undefined where a game that never ends would take back rewards, or where it overflows.
 */
export function* standardDeviation(
  chain: Chain,
  means: Float64Array,
  sizes: Float64Array,
  budget: Budget,
): Work<number | undefined> {
  if (chain.endless && chain.rewarded) return undefined;
  const variances = stepVariances(chain, means, sizes);
  yield* accumulate(chain, chain.components, [variances], budget);
  return Number.isFinite(variances[0]) ? Math.sqrt(variances[0]) : undefined;
}

function stepVariances(
  { first, target, chance, reward, endings }: Chain,
  means: Float64Array,
  sizes: Float64Array,
): Float64Array {
  const variances = new Float64Array(means.length);
  for (let node = 0; node < means.length; node++) {
    for (let edge = first[node]; edge < first[node + 1]; edge++) {
      const to = target[edge];
      const change = withoutNoise(
        reward[edge] + (to < 0 ? endings[~to].points : means[to]) - means[node],
        sizes[node],
      );
      variances[node] += chance[edge] * change * change;
    }
  }
  return variances;
}
