// Rounding errors grow with the size of a sum: what its terms add up to without their signs. Where gains and
// losses cancel, as in a fair game, that is far more than the sum itself.

/** A bound on the rounding error of a sum. */
export function roundingError(size: number): number {
  return 1e-13 * size;
}

/** 0 where the sum cannot be told from 0. */
export function withoutNoise(sum: number, size: number): number {
  return Math.abs(sum) <= roundingError(size) ? 0 : sum;
}

/** The most that all ties together may cost, over a whole game, as a share of the size. */
export const MOST_SHORTFALL = 4e-12;

/** A smaller chance of an outcome is raised to this, so that no possible outcome rounds to impossible. */
export const LEAST_CHANCE = 1e-300;

/** Exact values are within this share of the truth, unless they state an error. */
export const PROMISE = 1e-9;

/** The sum without noise, or undefined where rounding may have moved it by more than the promise. */
export function ifAccurate(sum: number, size: number): number | undefined {
  const value = withoutNoise(sum, size);
  return roundingError(size) <= PROMISE * (Math.abs(value) || 1) ? value : undefined;
}
