import type { Work } from "@oddsmith/engine";
import type { Budget } from "./budget.ts";
import type { Chain } from "./chain.ts";
import { accumulate } from "./graph/accumulate.ts";
import { roundingError, withoutNoise } from "./rounding.ts";

/**
 * The standard deviation of the final points, given each node's mean points and their size. The variance is the
 * sum of how much each step changes the mean, squared, so no two large numbers are subtracted at the end.
 * It is undefined where a game that never ends would take back rewards, or where floating point cannot hold it.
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
  const deviation = Math.sqrt(variances[0]);
  // A change that is lost in the noise counts by its square, so the noise may be far above the promise.
  return roundingError(sizes[0]) <= 1e-6 * (deviation || 1e-3) && deviation < Infinity
    ? deviation
    : undefined;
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
